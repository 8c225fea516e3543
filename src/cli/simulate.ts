import { closeSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setFlagsFromString } from 'node:v8';
import { type Agreement, agreementOf, totalOf } from '../runs/agreement.ts';
import { type NamedRun, printCsv, printJson } from '../runs/print.ts';
import { MAX_RUN_BYTES, readRun } from '../runs/read-run.ts';
import { fail, ROOT, reasonOf, runCommand, UsageError } from './command.ts';

const USAGE = `Usage: wishdir simulate FILE... [--csv | --compare]
       npm run -s simulate -- FILE... [--csv | --compare]    (in the repository)

Replays each run file and prints a line of JSON for it: {"name", "columns", "rows"}, one row a frame.
A folder stands for all the .json files in it.

  --csv       Print one table for a spreadsheet instead
  --compare   Hold each replay against the "expected" rows of its file, and fail if a frame differs
  -h, --help  Print this help

To get a run file, press "Save file" in the lab. ${join(ROOT, 'docs/run-files.md')} describes them.`;

/** Stops one byte past the limit, so that a huge file or an endless pipe is refused at once. */
function readUpToLimit(path: string): Uint8Array {
  const bytes = Buffer.allocUnsafe(MAX_RUN_BYTES + 1);
  const file = openSync(path, 'r');
  try {
    let length = 0;
    for (let read = -1; read !== 0; length += read) read = readSync(file, bytes, length, bytes.length - length, null);
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

function filesAt(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((name) => /\.json$/i.test(name));
  if (names.length === 0) fail(`${path}: The folder holds no .json file.`);
  return names.sort().map((name) => join(path, name));
}

/** A bad file is reported and skipped, so that one call finds them all. */
function* readEach<T>(paths: readonly string[], use: (run: NamedRun, file: string) => T): Generator<T> {
  for (const file of paths.flatMap(filesAt)) {
    try {
      const checked = readRun(readUpToLimit(file));
      yield use({ ...checked, name: checked.run.name || parse(file).name }, file);
    } catch (error) {
      fail(`${file}: ${reasonOf(error)}`);
    }
  }
}

function* print(paths: readonly string[], csv: boolean): Generator<string> {
  const runs = readEach(paths, (run) => run);
  if (csv) yield* printCsv([...runs]);
  else for (const run of runs) yield* printJson(run);
}

function inWords({ frames, matched, worstPosition, worstMeasure, firstMismatch: first }: Agreement): string {
  const worst = `The worst errors are ${worstPosition.toFixed(4)} in position and ${worstMeasure.toFixed(4)} elsewhere.`;
  const where = first ? ` On frame ${first.row + 1}, ${first.column} is ${first.actual}, not ${first.recorded}.` : '';
  return `${matched} of ${frames} frames match. ${worst}${where}`;
}

function printAgreement(paths: readonly string[]): void {
  const each = readEach(paths, (run, file) => {
    const agreement = agreementOf(run);
    console.log(`${file}: ${inWords(agreement)}`);
    return agreement;
  });
  const total = totalOf([...each]);
  if (total.runs > 1) console.log(`All ${total.runs}: ${inWords(total)}`);
  if (total.matched < total.frames) process.exitCode = 1;
}

// Reading a million commands would grow V8's young generation to 128 MB, a third of the whole process.
setFlagsFromString('--semi-space-growth-factor=1');

const OPTIONS = {
  csv: { type: 'boolean', default: false },
  compare: { type: 'boolean' },
} as const;

await runCommand(USAGE, OPTIONS, async ({ values, positionals }) => {
  if (values.help) return console.log(USAGE);
  if (positionals.length === 0) throw new UsageError('Name at least one run file.');
  if (values.csv && values.compare) throw new UsageError('Give --csv or --compare, not both.');
  if (values.compare) return printAgreement(positionals);
  await pipeline(print(positionals, values.csv), process.stdout);
});
