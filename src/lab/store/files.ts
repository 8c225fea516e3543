import type { Run } from '../../movement/run.ts';
import { MAX_RUN_BYTES, readRun } from '../../runs/read-run.ts';
import { writeRun } from '../../runs/write-run.ts';
import { download } from '../../viewer/download.ts';
import { titleOf } from '../picture/words.ts';
import { workOn } from '../work.ts';
import { type Draft, ownId } from './drafts.ts';

/** Letters and digits only, as wiki text names the file. */
export function fileStem(run: Run): string {
  return [
    'wishdir',
    ...(titleOf(run)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []),
  ].join('-');
}

export function saveRun(run: Run): void {
  download(`${fileStem(run)}.json`, new Blob([writeRun(run)], { type: 'application/json' }));
}

export async function draftInFile(file: File): Promise<Draft> {
  const { run: read } = readRun(await file.slice(0, MAX_RUN_BYTES + 1).bytes());
  // A recording's measurements would be wrong after the first edit.
  const { expected: _, ...run } = read as Run & { expected?: unknown };
  return { id: ownId(), ...workOn(run) };
}
