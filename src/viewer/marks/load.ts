import type { Figure } from '../../figures/define.ts';
import { type Evaluation, evaluate, sweepKey } from '../../figures/evaluate.tsx';
import { gamesNeeded, loadGames } from '../../figures/games-needed.ts';
import type { Settings } from '../../figures/state.ts';
import type { Marks } from '../links/figure-state.ts';
import { startSweepWorker } from '../start-sweep-worker.ts';
import type { SweepJob, SweepReport } from '../sweep-worker.ts';
import { type Ghost, ghostOf, readGhost } from './ghost.ts';
import { type Marked, withMarks } from './marked.tsx';
import { readWords } from './words.ts';

function sweepInWorker(figure: Figure, settings: Settings): Promise<unknown> {
  const worker = startSweepWorker();
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<SweepReport>) => 'swept' in data && resolve(data.swept);
    worker.onerror = reject;
    worker.postMessage({
      id: figure.id,
      article: figure.article,
      key: sweepKey(figure, settings),
      settings,
    } satisfies SweepJob);
  }).finally(() => worker.terminate());
}

/** Each figure's latest ghost, so that typing a note does not work it out again. */
const latest = new Map<string, { key: string; ghost: Promise<Ghost> }>();

function loadGhost(figure: Figure, settings: Settings): Promise<Ghost> {
  const key = JSON.stringify(settings);
  const known = latest.get(figure.id);
  if (known?.key === key) return known.ghost;
  const ghost = loadGames(gamesNeeded(figure, settings)).then(async () =>
    ghostOf(evaluate(figure, settings, figure.sweep && (await sweepInWorker(figure, settings)))),
  );
  latest.set(figure.id, { key, ghost });
  ghost.catch(() => latest.delete(figure.id));
  return ghost;
}

export interface LoadedMarks {
  /** Adds the marks to any state of the figure. */
  addTo(plain: Evaluation): Marked;
  notices: string[];
}

/** Fetches the ghost's game and runs its sweep. `figure` is the figure as it was defined, or nothing in the lab. */
export async function loadMarks(figure: Figure | undefined, marks: Marks | undefined): Promise<LoadedMarks> {
  const pinned = figure && readGhost(figure, marks);
  const ghost = pinned && (await loadGhost(figure, pinned.settings));
  return {
    addTo: (plain) => withMarks(plain, marks, ghost),
    notices: [...readWords(marks).notices, ...(pinned?.notices ?? [])],
  };
}
