import { readFile, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Figure } from '../figures/define.ts';
import { lastFrame, runsOverTime } from '../figures/evaluate.tsx';
import { type IndexEntry, indexEntry } from '../figures/index-entry.ts';
import { loadFigure } from '../figures/load.ts';
import { evaluateAt } from '../site/evaluations.ts';
import { PNG_SCALE, posterSvg } from '../viewer/export/poster.tsx';
import { figurePath } from '../viewer/links/paths.ts';
import { changesIn } from '../viewer/share/subject.ts';
import { runCommand, SITE_FOLDER, UsageError } from './command.ts';

const USAGE = `Usage: wishdir figure ID [--set NAME=VALUE]... -o FILE

Draws a figure with its title, settings and address. For example:
  wishdir figure ducktap --set game=cs16 --set frame=30 -o tap.png

  --set NAME=VALUE   A parameter, as in the figure's link; also frame, and theme (light or dark)
  -o, --output FILE  Ending in .png or .svg
  --list             Print every figure's id and title
  -h, --help         Print this help, and after an ID, that figure's parameters`;

async function readSiteFile<T>(path: string): Promise<T> {
  return JSON.parse(await readFile(join(SITE_FOLDER, path), 'utf8'));
}

function parametersOf(figure: Figure): string {
  const lines = Object.entries(indexEntry(figure).params).map(([name, param]) => {
    const allowed = 'options' in param ? param.options.join(', ') : `${param.min} to ${param.max}`;
    return `  ${name.padEnd(18)} ${figure.params[name]?.label}: ${allowed} (by default ${param.default})`;
  });
  return [`${figure.id}: ${figure.title}`, ...lines].join('\n');
}

function readAssignment(assignment: string): [string, string] {
  const [, name, value] = /^([^=]+)=(.*)$/.exec(assignment) ?? [];
  if (!name || value === undefined) throw new UsageError(`--set takes NAME=VALUE, not "${assignment}".`);
  return [name, value];
}

async function draw(figure: Figure, assignments: string[], output: string): Promise<void> {
  const format = extname(output).toLowerCase();
  if (format !== '.png' && format !== '.svg') throw new UsageError('Name a file ending in .png or .svg with -o.');
  const { theme = 'light', ...wanted } = Object.fromEntries(assignments.map(readAssignment));
  if (theme !== 'light' && theme !== 'dark') throw new Error(`The theme is light or dark, not "${theme}".`);

  const evaluation = evaluateAt(figure, wanted);
  const frame = wanted['frame'] === undefined ? undefined : Number(wanted['frame']);
  if (frame !== undefined && !runsOverTime(evaluation)) throw new Error(`"${figure.id}" is a still, with no frames.`);
  if (frame !== undefined && !(Number.isInteger(frame) && frame >= 0 && frame <= lastFrame(evaluation))) {
    throw new Error(`The frame is a whole number from 0 to ${lastFrame(evaluation)}, not ${wanted['frame']}.`);
  }
  const address = new URL(figurePath(figure, changesIn(evaluation, { tweaks: {}, frame })), import.meta.env.SITE).href;
  const svg = posterSvg(evaluation, { theme, frame, address, outlines: await readSiteFile('fonts/outlines.json') });
  if (format === '.svg') return writeFile(output, svg);
  const { paintPng } = await import('../site/build/paint-png.ts');
  await writeFile(output, await paintPng(svg, PNG_SCALE));
}

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      set: { type: 'string', multiple: true, default: [] },
      output: { type: 'string', short: 'o', default: '' },
      list: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.list) {
    for (const { id, title } of await readSiteFile<IndexEntry[]>('figures/index.json'))
      console.log(`${id.padEnd(20)} ${title}`);
    return;
  }
  const [id, ...others] = positionals;
  if (values.help && !id) return console.log(USAGE);
  if (!id || others.length > 0) throw new UsageError('Name one figure.');
  const figure = await loadFigure(id).catch((error: Error) => {
    throw new UsageError(error.message);
  });
  if (values.help) return console.log(`${USAGE}\n\n${parametersOf(figure)}`);
  await draw(figure, values.set, values.output).catch((error: Error) => {
    throw error instanceof UsageError || 'code' in error
      ? error
      : new Error(`${error.message}\n\n${parametersOf(figure)}`);
  });
});
