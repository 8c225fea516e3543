import { gamesSwept, loadGames } from '../figures/games-needed.ts';
import { type Settings, valuesOf } from '../figures/state.ts';
import { fetchFigure } from './fetch-figure.ts';

export interface SweepJob {
  id: string;
  article: string;
  key: string;
  settings: Settings;
}

export type SweepReport = { key: string } & ({ progress: number } | { swept: unknown });

const SLICE_MSEC = 40;

let wanted: SweepJob | null = null;

function report(message: SweepReport): void {
  postMessage(message);
}

async function work(job: SweepJob): Promise<void> {
  const figure = await fetchFigure(job.id, job.article);
  await loadGames(gamesSwept(figure, job.settings));
  const { sweep, params } = figure;
  const steps = sweep?.run(valuesOf(params, job.settings));
  let sliceEnd = performance.now() + SLICE_MSEC;
  while (steps && wanted === job) {
    const step = steps.next();
    if (step.done) return report({ key: job.key, swept: step.value });
    if (performance.now() < sliceEnd) continue;
    report({ key: job.key, progress: step.value });
    // Lets a newer job arrive, which makes this one stale.
    await new Promise((resume) => setTimeout(resume));
    sliceEnd = performance.now() + SLICE_MSEC;
  }
}

// A message with no job only calls off the last one.
addEventListener('message', ({ data }: MessageEvent<SweepJob | null>) => {
  wanted = data;
  if (data) work(data).catch(reportError);
});
