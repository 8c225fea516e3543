import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { reportAsCsv, reportAsTable } from '../demos/print.ts';
import { reportOf } from '../demos/report.ts';
import { ROOT, runCommand, UsageError } from './command.ts';
import { checkFolder } from './demo-check.ts';
import { demoAt, mapAt } from './demo-files.ts';

const USAGE = `Usage: wishdir demo FILE [--map FILE] [--json | --csv]
       wishdir demo --check FOLDER
       npm run -s demo -- …    (in the repository)

Lists the jumps in a CS 1.6 or Half-Life demo (.dem) or a GOKZ .replay, each with the change that would gain most.

  --map FILE      The demo's .bsp, for block and edge, and to replay every frame
  --json          Print one line of JSON, with every cost and a run file for each jump
  --csv           Print a table for a spreadsheet
  --check FOLDER  Hold a folder of sample demos against its expected.json
  -h, --help      Print this help

${join(ROOT, 'docs/demos.md')} describes the fields.`;

const OPTIONS = {
  map: { type: 'string' },
  json: { type: 'boolean' },
  csv: { type: 'boolean' },
  check: { type: 'string' },
} as const;

await runCommand(USAGE, OPTIONS, async ({ values, positionals }) => {
  if (values.help) return console.log(USAGE);
  if (values.check !== undefined) return checkFolder(values.check);
  const [file] = positionals;
  if (!file || positionals.length > 1) throw new UsageError('Name one demo. Its map goes after --map.');
  if (values.json && values.csv) throw new UsageError('Choose one of --json and --csv.');
  const demo = demoAt(file);
  const report = reportOf(demo, values.map === undefined ? undefined : mapAt(values.map));
  if (values.json) await pipeline([`${JSON.stringify(report)}\n`], process.stdout);
  else await pipeline([values.csv ? reportAsCsv(report) : reportAsTable(report, demo.game.name)], process.stdout);
});
