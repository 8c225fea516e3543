import { checkFields } from '../movement/check/check-run.ts';
import { isObject } from '../movement/check/field.ts';
import { MAX_FRAMES } from '../movement/check/limits.ts';
import { grouped, RunError } from '../movement/check/run-error.ts';
import type { Command, Run } from '../movement/run.ts';
import { MAX_RUN_BYTES, MAX_RUN_MEGABYTES, readJson } from './read-run.ts';

// Links outlive releases, so the meaning of a version never changes. docs/lab.md has the format.
const VERSION = '1';
const DAMAGED = 'The link is damaged, so its run cannot be read. Ask for the link again, or for the run file.';

type Columns = Record<string, unknown[]>;

/** The built-in `bytes()` needs Chrome 132 or Safari 18. */
export async function bytesOf(source: Blob | ReadableStream): Promise<Uint8Array> {
  return new Uint8Array(await new Response(source).arrayBuffer());
}

/** A list for each field, which packs far better than an object for each command. */
function toColumns(commands: readonly Command[]): Columns {
  const names = new Set<string>();
  for (const command of commands) for (const name in command) names.add(name);
  return Object.fromEntries([...names].map((name) => [name, commands.map((each) => each[name as keyof Command])]));
}

function fromColumns(columns: unknown): object[] {
  if (!isObject(columns) || !Object.values(columns).every(Array.isArray)) throw new RunError(DAMAGED);
  const commands: Record<string, unknown>[] = [];
  for (const [name, values] of Object.entries(columns as Columns)) {
    if (values.length > MAX_FRAMES) throw new RunError(`The run is past the limit of ${grouped(MAX_FRAMES)} frames.`);
    values.forEach((value, index) => {
      commands[index] ??= {};
      if (value !== null) commands[index][name] = value;
    });
  }
  return commands;
}

/** The whole run as letters, digits, `-` and `.`, which no forum takes for markup. */
export async function runToToken(run: Run): Promise<string> {
  const json = JSON.stringify({ ...run, expected: undefined, commands: toColumns(run.commands) });
  const packed = await bytesOf(new Blob([json]).stream().pipeThrough(new CompressionStream('deflate')));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  const data = base64.replaceAll('=', '').replaceAll('+', '-').replaceAll('/', '.');
  return `${VERSION}-${data.length}-${data}${/[-.]$/.test(data) ? '0' : ''}`;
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
function dataOf(token: string): string {
  const [, version, rest = ''] = /^(\d+)-(.*)/.exec(mended(token)) ?? [];
  if (version && version !== VERSION) {
    throw new RunError(`The link is of version ${version}, but this release of Wishdir reads only version ${VERSION}.`);
  }
  const [, length, data = ''] = /^(\d+)-([A-Za-z\d.-]*)/.exec(rest) ?? [];
  if (!length) throw new RunError(DAMAGED);
  if (data.length < Number(length)) {
    const missing = grouped(Number(length) - data.length);
    throw new RunError(`The link is cut short, by ${missing} characters. Ask for the whole link, or for the run file.`);
  }
  return data.slice(0, Number(length));
}

async function unpack(data: string): Promise<{ commands?: unknown }> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      size += chunk.length;
      if (size > MAX_RUN_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const packed = Uint8Array.from(atob(data.replaceAll('-', '+').replaceAll('.', '/')), (byte) => byte.charCodeAt(0));
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit);
    return { ...(readJson(await bytesOf(stream)) as object) };
  } catch {
    throw new RunError(size > MAX_RUN_BYTES ? `The link's run is over the limit of ${MAX_RUN_MEGABYTES} MB.` : DAMAGED);
  }
}

/** The run that a token holds, well formed but not yet played. Throws a `RunError` that names the cause. */
export async function tokenToRun(token: string): Promise<Run> {
  const packed = await unpack(dataOf(token));
  return checkFields({ ...packed, commands: fromColumns(packed.commands) }).run;
}
