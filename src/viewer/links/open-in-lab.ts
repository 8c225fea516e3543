import { changedSettings } from '../../runs/changed-settings.ts';
import { runToToken } from '../../runs/token.ts';
import type { LiveFigure } from '../hooks/use-figure.ts';
import { linkedTheme, type Place } from './address.ts';
import { writeState } from './figure-state.ts';
import { queryOf } from './query.ts';
import { labPath, playRunPath } from './run-paths.ts';

// This module is loaded only on a click, so that no article pays for packing runs.

const NO_NEW_TAB = 'The browser would not open a new tab. Choose More, then Copy link, and open that yourself.';

async function openRun(live: LiveFigure, place: Place, pathOf: (token: string) => string): Promise<void> {
  const { figure, outcome } = live.evaluation;
  const { run } = outcome.recording;
  const token = await runToToken({ ...run, settings: changedSettings(run), name: figure.title });
  if (!window.open(pathOf(token), place === 'embed' ? '_blank' : '_self')) live.change({}, [NO_NEW_TAB]);
}

export function openInLab(live: LiveFigure, place: Place): Promise<void> {
  const view = live.state.view === 'eyes' ? 'eyes' : undefined;
  const query = queryOf(writeState({ tweaks: {}, frame: live.now, view, theme: linkedTheme() }));
  return openRun(live, place, (token) => labPath(token, query));
}

export function openInPlayground(live: LiveFigure, place: Place): Promise<void> {
  return openRun(live, place, (token) => playRunPath(token, linkedTheme()));
}
