import { availableParallelism } from 'node:os';
import workerpool from 'workerpool';
import { clamp } from '../drawing/geometry.ts';
import type * as jobs from './jobs.ts';
import { Refusal } from './refusal.ts';

export type Jobs = typeof jobs;

const MOST_MEGABYTES = 512;

/** A way to run jobs on a few threads. A job that takes too long loses its thread, and a new one is started. */
function threads(
  script: string,
  count: number,
  mostSeconds: number,
): <Name extends keyof Jobs>(name: Name) => Jobs[Name] {
  const pool = workerpool.pool(script, {
    minWorkers: 1,
    maxWorkers: count,
    workerTerminateTimeout: 100,
    workerThreadOpts: { resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES } },
  });
  return (name) =>
    async (...values: unknown[]) => {
      try {
        return await pool.exec(name, values).timeout(1000 * mostSeconds);
      } catch (error) {
        if (!(error instanceof workerpool.Promise.TimeoutError)) throw error;
        throw new Refusal(422, `This picture takes over ${mostSeconds} s to work out. Save it from its page instead.`);
      }
    };
}

/** Sweeps and runs can take seconds, so they have threads of their own and never hold up a plain picture. */
export function jobsOnThreads(script: string): Jobs {
  const cores = availableParallelism();
  const quick = threads(script, clamp(cores, 2, 4), 5);
  const slow = threads(script, clamp(Math.floor(cores / 2), 1, 4), 10);
  return { drawFigure: quick('drawFigure'), drawRun: slow('drawRun'), sweep: slow('sweep') };
}
