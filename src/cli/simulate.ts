import { closeSync, openSync, readSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { type NamedRun, printCsv, printJson } from '../runs/print.ts';
import { MAX_RUN_BYTES, readRun } from '../runs/read-run.ts';
import { fail, ROOT, reasonOf, runCommand, UsageError } from './command.ts';

const USAGE = `Usage: wishdir simulate FILE... [--csv]
       npm run -s simulate -- FILE... [--csv]    (in the repository)

Replays each run file and prints a line of JSON for it: {"name", "columns", "rows"}, one row a frame.

  --csv       Print one table for a spreadsheet instead
  -h, --help  Print this help

To get a run file, press "Save file" in the lab. ${join(ROOT, 'docs/run-files.md')} describes them.`;

const { npm_lifecycle_event: script, INIT_CWD } = process.env;
/** npm starts a script at the project's root, but the paths were typed where the user stands. */
const TYPED_IN = (script === 'simulate' && INIT_CWD) || '.';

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

/** A bad file is reported and skipped, so that one call finds them all. */
function* readRuns(files: readonly string[]): Generator<NamedRun> {
  for (const file of files) {
    try {
      const checked = readRun(readUpToLimit(resolve(TYPED_IN, file)));
      yield { ...checked, name: checked.run.name || parse(file).name };
    } catch (error) {
      fail(`${file}: ${reasonOf(error)}`);
    }
  }
}

function* print(files: readonly string[], csv: boolean): Generator<string> {
  if (csv) yield* printCsv([...readRuns(files)]);
  else for (const run of readRuns(files)) yield* printJson(run);
}

// Reading a million commands would grow V8's young generation to 128 MB, a third of the whole process.
setFlagsFromString('--semi-space-growth-factor=1');

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { csv: { type: 'boolean', default: false }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length === 0) throw new UsageError('Name at least one run file.');
  await pipeline(print(positionals, values.csv), process.stdout);
});
