import { createReadStream } from 'node:fs';
import { parse, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { parseArgs } from 'node:util';
import { type NamedRun, printCsv, printJson } from '../runs/print.ts';
import { MAX_RUN_BYTES, readRun } from '../runs/read-run.ts';

const USAGE = `Usage: npm run -s simulate -- FILE... [--csv]

Replays each run file and prints a line of JSON for it: {"name", "columns", "rows"}, one row a frame.

  --csv       Print one table for a spreadsheet instead
  -h, --help  Print this help

docs/run-files.md describes the files.`;

const { npm_lifecycle_event: script, INIT_CWD } = process.env;
/** npm starts a script at the project's root, but the paths were typed where the user stands. */
const TYPED_IN = (script === 'simulate' && INIT_CWD) || '.';

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

/** A bad file is reported and skipped, so that one call finds them all. */
async function* readRuns(files: readonly string[]): AsyncGenerator<NamedRun> {
  for (const file of files) {
    try {
      const checked = readRun(await buffer(createReadStream(resolve(TYPED_IN, file), { end: MAX_RUN_BYTES })));
      yield { ...checked, name: checked.run.name ?? parse(file).name };
    } catch (error) {
      fail(`${file}: ${(error as Error).message}`);
    }
  }
}

async function* print(files: readonly string[], csv: boolean): AsyncGenerator<string> {
  if (csv) yield* printCsv(await Array.fromAsync(readRuns(files)));
  else for await (const run of readRuns(files)) yield* printJson(run);
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { csv: { type: 'boolean', default: false }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) console.log(USAGE);
  else if (positionals.length === 0) fail(`Name at least one run file.\n\n${USAGE}`);
  else await pipeline(print(positionals, values.csv), process.stdout);
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code?.startsWith('ERR_PARSE_ARGS')) fail(`${message}\n\n${USAGE}`);
  // A reader such as `head` may close the pipe once it has enough.
  else if (code !== 'EPIPE') fail(message);
}
