import { checkFields } from '../../movement/check/check-run.ts';
import type { Run } from '../../movement/run.ts';
import { MAX_RUN_BYTES, readRun } from '../../runs/read-run.ts';
import { bytesOf } from '../../runs/token.ts';
import { writeRun } from '../../runs/write-run.ts';
import { download } from '../../viewer/download.ts';
import { titleOf } from '../picture/words.ts';
import { workOn } from '../work.ts';
import { type Draft, newId } from './drafts.ts';

/** The name has only letters, digits and dashes, because wiki markup has to refer to the file. */
export function fileStem(run: Run): string {
  const words = titleOf(run)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return ['wishdir', ...(words ?? [])].join('-');
}

export function saveRun(run: Run): void {
  download(`${fileStem(run)}.json`, new Blob([writeRun(run)], { type: 'application/json' }));
}

export async function draftInFile(file: File): Promise<Draft> {
  const { run: read } = readRun(await bytesOf(file.slice(0, MAX_RUN_BYTES + 1)), checkFields);
  // A recording's measurements would be wrong after the first edit.
  const { expected: _, ...run } = read as Run & { expected?: unknown };
  return { id: newId(), ...workOn(run) };
}
