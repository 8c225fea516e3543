import type { Settings } from '../figures/state.ts';
import { checkFields } from '../movement/check/check-run.ts';
import { RunError } from '../movement/index.ts';
import { countFrames } from '../movement/replay.ts';
import type { Run } from '../movement/run.ts';
import { MAX_RUN_BYTES, MAX_RUN_MEGABYTES } from '../runs/read-run.ts';
import type { Marks } from '../viewer/links/figure-state.ts';

/** A run, and how it is pictured. */
export interface Work {
  run: Run;
  /** The picture's settings (`LOOK`) that have been set. */
  look: Settings;
  /** The frame at the playhead. */
  frame: number;
  /** Another run that is drawn over this one. It takes the place of a comparison with a second game. */
  other?: Run | undefined;
  /** The writer's title and notes. */
  marks?: Marks | undefined;
}

/** A run opens at its end. It is also shown from above if the player steers, and charted by height if shots or lifts raise them. */
export function workOn(run: Run): Work {
  const steers = run.commands.some(({ yaw = 0, side }) => side || yaw % 180 !== 0);
  const rises = run.commands.some(({ fire }) => fire) || run.world.some(({ kind }) => kind === 'mover');
  return {
    run,
    look: { ...(steers && { scene: 'both' }), ...(rises && { chart: 'height' }) },
    frame: countFrames(run.commands),
  };
}

/** Draws another run over the work, or removes it. A run from another world is lined up by its longest jump. */
export function withOverlay({ run, look }: Work, other: Run | undefined): Pick<Work, 'look' | 'other'> {
  const { overlay: _, align: __, ...rest } = look;
  const isElsewhere = other && JSON.stringify(other.world) !== JSON.stringify(run.world);
  return { other, look: isElsewhere ? { ...rest, align: 'jump' } : rest };
}

/** Fewer commands than this are too few to fill a file, and are not worth measuring on each edit. */
const MANY_COMMANDS = 120_000;
/** A saved file spends this many more bytes on each command, for its line and its `frames`. */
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
