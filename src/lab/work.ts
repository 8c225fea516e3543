import type { Settings } from '../figures/state.ts';
import { checkFields } from '../movement/check/check-run.ts';
import { RunError } from '../movement/index.ts';
import { countFrames } from '../movement/replay.ts';
import type { Run } from '../movement/run.ts';
import { MAX_RUN_BYTES, MAX_RUN_MEGABYTES } from '../runs/read-run.ts';

/** A run, and how it is pictured. */
export interface Work {
  run: Run;
  /** Those parts of `LOOK` that have been set. */
  look: Settings;
  frame: number;
}

/** A run as it first shows: at its end, also from above if the player steers, and by height if shots or lifts raise them. */
export function workOn(run: Run): Work {
  const steers = run.commands.some(({ yaw = 0, side }) => side || yaw % 180 !== 0);
  const rises = run.commands.some(({ fire }) => fire) || run.world.some(({ kind }) => kind === 'mover');
  return {
    run,
    look: { ...(steers && { scene: 'both' }), ...(rises && { chart: 'height' }) },
    frame: countFrames(run.commands),
  };
}

/** Fewer commands than this are too few to fill a file, and are not worth measuring on each edit. */
const MANY_COMMANDS = 120_000;
/** What a file adds to each command: its line, and its `frames`. */
const LAYOUT_BYTES = 16;

/** Throws a `RunError` for a run that, once saved, could not be opened again. */
export function checkEdited(run: Run): void {
  checkFields(run);
  if (
    run.commands.length > MANY_COMMANDS &&
    JSON.stringify(run).length + run.commands.length * LAYOUT_BYTES > MAX_RUN_BYTES
  ) {
    throw new RunError(`That would take the run past the limit of ${MAX_RUN_MEGABYTES} MB.`);
  }
}
