import type { Settings } from '../figures/state.ts';
import { checkRun, RunError } from '../movement/index.ts';
import type { Run } from '../movement/run.ts';
import { MAX_RUN_BYTES, MAX_RUN_MEGABYTES } from '../runs/read-run.ts';

/** A run, and how it is pictured. */
export interface Work {
  run: Run;
  /** Those parts of `LOOK` that have been set. */
  look: Settings;
  frame: number;
}

/** Fewer commands than this are too few to fill a file, and are not worth measuring on each edit. */
const MANY_COMMANDS = 120_000;

/** Throws a `RunError` for a run that, once saved, could not be opened again. */
export function checkEdited(run: Run): void {
  checkRun(run);
  if (run.commands.length > MANY_COMMANDS && JSON.stringify(run).length + run.commands.length > MAX_RUN_BYTES) {
    throw new RunError(`That would take the run past the limit of ${MAX_RUN_MEGABYTES} MB.`);
  }
}
