import { type CheckedRun, checkRun } from '../movement/check/check-run.ts';
import { RunError } from '../movement/check/run-error.ts';

export const MAX_RUN_MEGABYTES = 20;
export const MAX_RUN_BYTES = MAX_RUN_MEGABYTES * 2 ** 20;

/** Reads and checks a run file, or throws a `RunError`. One byte past `MAX_RUN_BYTES` is enough to have it refused. */
export function readRun(bytes: Uint8Array): CheckedRun {
  if (bytes.length > MAX_RUN_BYTES) throw new RunError(`The file is over the limit of ${MAX_RUN_MEGABYTES} MB.`);
  return checkRun(parse(decode(bytes)));
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new RunError('The file is not UTF-8 text. Save it with the encoding UTF-8.');
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser quotes the file, whose control characters must not reach a terminal.
    const reason = (error as Error).message.replace(/\p{Cc}+/gu, ' ');
    throw new RunError(`The file is not valid JSON in UTF-8: ${reason}.`);
  }
}
