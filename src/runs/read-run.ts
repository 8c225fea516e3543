import { type CheckedRun, checkRun } from '../movement/check/check-run.ts';
import { grouped, RunError } from '../movement/check/run-error.ts';
import { insteadOfRun, kindOf } from './file-kind.ts';
import { parseJson } from './parse-json.ts';

export const MAX_RUN_MEGABYTES = 20;
export const MAX_RUN_BYTES = MAX_RUN_MEGABYTES * 2 ** 20;
/** More than fit in a run of that size, at ten bytes each. Parsing a file of bare brackets would take gigabytes. */
const MAX_BRACKETS = 2_200_000;
const [QUOTE, BACKSLASH, LIST, OBJECT] = new TextEncoder().encode('"\\[{');

/** Reads and checks a run file, or throws a `RunError`. One byte past `MAX_RUN_BYTES` is enough to have it refused. */
export function readRun(bytes: Uint8Array, check: typeof checkRun = checkRun): CheckedRun {
  const kind = kindOf(bytes);
  if (kind) throw new RunError(insteadOfRun(kind));
  if (bytes.length > MAX_RUN_BYTES) throw new RunError(`The file is over the limit of ${MAX_RUN_MEGABYTES} MB.`);
  return check(readJson(bytes));
}

export function readJson(bytes: Uint8Array): unknown {
  if (countBrackets(bytes) > MAX_BRACKETS) {
    throw new RunError(`The file is over the limit of ${grouped(MAX_BRACKETS)} lists and objects.`);
  }
  return parseJson(decode(bytes));
}

/** How many lists and objects the file opens. */
function countBrackets(bytes: Uint8Array): number {
  let count = 0;
  let inText = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) inText = !inText;
    else if (byte === BACKSLASH) at++;
    else if (!inText && (byte === LIST || byte === OBJECT)) count++;
  }
  return count;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new RunError('The file is not UTF-8 text. Save it with the encoding UTF-8.');
  }
}
