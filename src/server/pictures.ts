import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { sweepKey } from '../figures/evaluate.tsx';
import { settingsOf } from '../figures/state.ts';
import { paintPng } from '../site/build/paint-png.ts';
import { PNG_SCALE } from '../viewer/export/poster.tsx';
import { readGhost } from '../viewer/marks/ghost.ts';
import type { Drawn, SiteFacts } from './jobs.ts';
import { Refusal } from './refusal.ts';
import type { Jobs } from './threads.ts';
import { figureNamed, type Wanted, type WantedFigure } from './wanted.ts';

export const LIMITS = {
  /** How many jobs of a kind may be running or waiting. */
  waiting: { sweeps: 4, runs: 4, figures: 32, pngs: 16 },
  cacheMegabytes: { sweeps: 16, drawings: 64, pngs: 64 },
  svgMegabytes: 2,
};

const MEGABYTE = 2 ** 20;
/** Painting and reading files share four threads, so some must stay free for the files. */
const PAINTED_AT_ONCE = 2;

function queue(most: number): <T>(work: () => Promise<T>) => Promise<T> {
  let waiting = 0;
  return async (work) => {
    if (waiting >= most) throw new Refusal(503, 'The server is busy with other pictures. Try again in a moment.');
    waiting++;
    return work().finally(() => waiting--);
  };
}

/** Keeps the latest results. Two requests for one that is still being made wait for the same work. */
function cache<T extends {}>(
  megabytes: number,
  sizeOf: (value: T) => number,
): (key: string, make: () => Promise<T>) => Promise<T> {
  const kept = new LRUCache<string, T, () => Promise<T>>({
    maxSize: megabytes * MEGABYTE,
    sizeCalculation: (value, key) => sizeOf(value) + key.length,
    fetchMethod: (_key, _stale, { context: make }) => make(),
    // Work that is pushed out of the cache before it ends must still reach the request that waits for it.
    ignoreFetchAbort: true,
  });
  return (key, make) => kept.forceFetch(key, { context: make });
}

export interface Pictures {
  drawn(wanted: Wanted): Promise<Drawn>;
  png(wanted: Wanted): Promise<Buffer>;
}

/** Makes pictures within `LIMITS`, and refuses at once beyond them. */
export function pictures(jobs: Jobs, facts: SiteFacts): Pictures {
  const { waiting, cacheMegabytes, svgMegabytes } = LIMITS;
  const [sweeping, running] = [queue(waiting.sweeps), queue(waiting.runs)];
  const [drawing, painting] = [queue(waiting.figures), queue(waiting.pngs)];
  // JavaScript may keep two bytes for each character.
  const sweeps = cache<string>(cacheMegabytes.sweeps, (json) => 2 * json.length);
  const drawings = cache<Drawn>(cacheMegabytes.drawings, ({ svg }) => 2 * svg.length);
  const pngs = cache<Buffer>(cacheMegabytes.pngs, (png) => png.length);

  const painter = pLimit(PAINTED_AT_ONCE);

  /** The sweeps of a figure's state and of its ghost, as JSON. */
  async function sweptFor({ id, state }: WantedFigure): Promise<string[]> {
    const figure = await figureNamed(id);
    const ghost = readGhost(figure, state.marks);
    const states = figure.sweep ? [settingsOf(figure.params, state.tweaks), ...(ghost ? [ghost.settings] : [])] : [];
    return Promise.all(
      states.map((tweaks) =>
        sweeps(sweepKey(figure, tweaks), () => sweeping(() => jobs.sweep({ id, state: { tweaks } }))),
      ),
    );
  }

  async function drawFigure(wanted: WantedFigure): Promise<Drawn> {
    const swept = await sweptFor(wanted);
    return drawing(() => jobs.drawFigure(wanted, facts, ...swept));
  }

  function drawn(wanted: Wanted): Promise<Drawn> {
    return drawings(JSON.stringify(wanted), async () => {
      const made = await ('id' in wanted ? drawFigure(wanted) : running(() => jobs.drawRun(wanted, facts)));
      if (made.svg.length <= svgMegabytes * MEGABYTE) return made;
      throw new Refusal(422, `This picture is over the limit of ${svgMegabytes} MB. Save it from its page instead.`);
    });
  }

  function png(wanted: Wanted): Promise<Buffer> {
    return pngs(JSON.stringify(wanted), async () => {
      // A PNG takes its place in the queue after its sweep but before it is drawn, so a refusal wastes no drawing.
      if ('id' in wanted) await sweptFor(wanted);
      return painting(async () => painter(paintPng, (await drawn(wanted)).svg, PNG_SCALE));
    });
  }

  return { drawn, png };
}
