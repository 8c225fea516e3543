import type { Evaluation } from '../../figures/evaluate.tsx';
import { changedSettings } from '../../runs/changed-settings.ts';
import { runToToken } from '../../runs/token.ts';
import type { LiveFigure } from '../hooks/use-figure.ts';
import type { Place } from './address.ts';
import { queryOf } from './query.ts';
import { labPath, playRunPath } from './run-paths.ts';

// This module is loaded only on a click, so that no article pays for packing runs.

async function openRun(
  { figure, outcome }: Evaluation,
  place: Place,
  pathOf: (token: string) => string,
): Promise<void> {
  const { run } = outcome.recording;
  const token = await runToToken({ ...run, settings: changedSettings(run), name: figure.title });
  window.open(pathOf(token), place === 'embed' ? '_blank' : '_self');
}

export function openInLab({ evaluation, now }: LiveFigure, place: Place): Promise<void> {
  return openRun(evaluation, place, (token) => labPath(token, queryOf([['frame', now]])));
}

export function openInPlayground({ evaluation }: LiveFigure, place: Place): Promise<void> {
  return openRun(evaluation, place, playRunPath);
}
