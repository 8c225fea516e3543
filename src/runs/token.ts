import { checkFields } from '../movement/check/check-run.ts';
import { grouped, RunError } from '../movement/check/run-error.ts';
import type { Run } from '../movement/run.ts';
import { MAX_RUN_BYTES, readJson } from './read-run.ts';
import { roundedIfAlike } from './rounding.ts';
import { DAMAGED, fromColumns, TOO_LARGE, toColumns } from './token-columns.ts';
import { abbreviated, spelledOut } from './token-phrases.ts';

// Links outlive releases, so the meaning of a version never changes. docs/lab.md has the format.
const VERSION = 2;
/** With an address and a query, a token of this length makes a link of under 700 characters. */
const SHORT_TOKEN = 600;

/** The built-in `bytes()` needs Chrome 132 or Safari 18. */
export async function bytesOf(source: Blob | ReadableStream): Promise<Uint8Array> {
  return new Uint8Array(await new Response(source).arrayBuffer());
}

async function pack(runs: readonly Run[]): Promise<string> {
  const json = JSON.stringify(runs.map((run) => ({ ...run, expected: undefined, commands: toColumns(run.commands) })));
  const packed = await bytesOf(new Blob([abbreviated(json)]).stream().pipeThrough(new CompressionStream('deflate')));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  const data = base64.replaceAll('=', '').replaceAll('+', '-').replaceAll('/', '.');
  return `${VERSION}-${data.length}-${data}${/[-.]$/.test(data) ? '0' : ''}`;
}

interface Companions {
  /** A second run, which the lab draws over the first. */
  other?: Run | undefined;
  /** Gives a variant of the first run that the link will show too, and that rounding must not change either. */
  alsoPlayed?: ((run: Run) => Run) | undefined;
}

/**
 * The whole run as letters, digits, `-` and `.`, which no forum takes for markup. It is exact, unless that makes it
 * long and a replay shows that rounded angles give the same result.
 */
export async function runToToken(run: Run, { other, alsoPlayed }: Companions = {}): Promise<string> {
  const runs = other ? [run, other] : [run];
  const exact = await pack(runs);
  if (exact.length <= SHORT_TOKEN) return exact;
  const rounded = runs.map((each, index) => roundedIfAlike(each, index === 0 ? alsoPlayed : undefined));
  if (rounded.every((each, index) => each === runs[index])) return exact;
  const short = await pack(rounded);
  return short.length < exact.length ? short : exact;
}

/** Undoes escaping, line breaks and typographers' dashes and dots. */
function mended(token: string): string {
  return (new URLSearchParams(`token=${token}`).get('token') ?? '')
    .replace(/[\\\s\u00ad\u200b]/g, '')
    .replaceAll('…', '...')
    .replaceAll('—', '---')
    .replaceAll('–', '--');
}

/** The stated length tells the data from whatever was pasted after it. */
function partsOf(token: string): { version: number; data: string } {
  const [, version, rest = ''] = /^(\d+)-(.*)/.exec(mended(token)) ?? [];
  if (Number(version) > VERSION) {
    throw new RunError(
      `The link is of version ${version}, but this release of Wishdir reads up to version ${VERSION}.`,
    );
  }
  const [, length, data = ''] = /^(\d+)-([A-Za-z\d.-]*)/.exec(rest) ?? [];
  if (!length || !Number(version)) throw new RunError(DAMAGED);
  if (data.length < Number(length)) {
    const missing = grouped(Number(length) - data.length);
    throw new RunError(`The link is cut short, by ${missing} characters. Ask for the whole link, or for the run file.`);
  }
  return { version: Number(version), data: data.slice(0, Number(length)) };
}

async function unpack(data: string, version: number): Promise<unknown> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      const text = version > 1 ? spelledOut(chunk) : chunk;
      size += text.length;
      if (size > MAX_RUN_BYTES) controller.error();
      else controller.enqueue(text);
    },
  });
  try {
    const packed = Uint8Array.from(atob(data.replaceAll('-', '+').replaceAll('.', '/')), (byte) => byte.charCodeAt(0));
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit);
    return readJson(await bytesOf(stream));
  } catch {
    throw new RunError(size > MAX_RUN_BYTES ? TOO_LARGE : DAMAGED);
  }
}

/** The run in a token, and any second run, well formed but not yet played. Throws a `RunError` that names the cause. */
export async function tokenToRuns(token: string): Promise<[run: Run, other?: Run]> {
  const { version, data } = partsOf(token);
  const unpacked = await unpack(data, version);
  const runs = version > 1 ? unpacked : [unpacked];
  if (!Array.isArray(runs) || ![1, 2].includes(runs.length)) throw new RunError(DAMAGED);
  return runs.map((run) => checkFields({ ...run, commands: fromColumns(run?.commands, version) }).run) as [Run, Run?];
}

export async function tokenToRun(token: string): Promise<Run> {
  return (await tokenToRuns(token))[0];
}
