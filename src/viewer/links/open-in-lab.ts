import { changedSettings } from '../../runs/changed-settings.ts';
import { runToToken } from '../../runs/token.ts';
import type { LiveFigure } from '../hooks/use-figure.ts';
import type { Place } from './address.ts';
import { labPath } from './paths.ts';
import { queryOf } from './query.ts';

/** Loaded only on a click, so that no article pays for packing runs. */
export async function openInLab({ evaluation: { figure, outcome }, now }: LiveFigure, place: Place): Promise<void> {
  const { run } = outcome.recording;
  const token = await runToToken({ ...run, settings: changedSettings(run), name: figure.title });
  window.open(labPath(token, queryOf([['frame', now]])), place === 'embed' ? '_blank' : '_self');
}
