import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import '../movement/games/load-all.ts';
import type { Figure } from '../figures/define.ts';
import type { IndexEntry } from '../figures/index-entry.ts';
import { loadFigure } from '../figures/load.ts';
import { type Deployment, deploymentFromEnvironment, readDeployment } from '../site/build/deployment.ts';
import { PNG_SCALE, posterSvg } from '../viewer/export/poster.tsx';
import { printedPath } from '../viewer/share/subject.ts';
import { readSiteFile, runCommand, UsageError } from './command.ts';
import { parametersOf, requestedState } from './figure-state.ts';

const USAGE = `Usage: wishdir figure ID [--set NAME=VALUE]... -o FILE

Draws a figure with its title and settings. For example:
  wishdir figure ducktap --set game=cs16 --set frame=30 -o tap.png

  --set NAME=VALUE   A parameter, as in the figure's link; also frame, theme (light or dark) and view (eyes);
                     title, text1 to text6 with pin1 to pin6 (f30 is frame 30), and ghost.NAME for a second run
  -o, --output FILE  Ending in .png or .svg
  --site ADDRESS     Where the site is hosted, to print the figure's link; also read from WISHDIR_SITE
  -l, --list         Print every figure's id and title
  -h, --help         Print this help, and after an ID, that figure's parameters`;

async function draw(figure: Figure, assignments: string[], output: string, { site, base }: Deployment): Promise<void> {
  const format = extname(output).toLowerCase();
  if (format !== '.png' && format !== '.svg') throw new UsageError('Name a file ending in .png or .svg with -o.');
  const { evaluation, theme, frame, view, marks } = requestedState(figure, assignments);
  const path = printedPath(evaluation, { tweaks: {}, frame, view, marks });
  const address = site && site + base + path.slice(1);
  const svg = posterSvg(evaluation, { theme, frame, address, outlines: readSiteFile('fonts/outlines.json') });
  if (format === '.svg') return writeFile(output, svg);
  const { paintPng } = await import('../site/build/paint-png.ts');
  await writeFile(output, await paintPng(svg, PNG_SCALE));
}

const OPTIONS = {
  set: { type: 'string', multiple: true, default: [] as string[] },
  site: { type: 'string' },
  output: { type: 'string', short: 'o', default: '' },
  list: { type: 'boolean', short: 'l' },
} as const;

await runCommand(USAGE, OPTIONS, async ({ values, positionals }) => {
  if (values.list || positionals[0] === 'list') {
    for (const { id, title } of readSiteFile<IndexEntry[]>('figures/index.json'))
      console.log(`${id.padEnd(20)} ${title}`);
    return;
  }
  const [id, ...others] = positionals;
  if (values.help && !id) return console.log(USAGE);
  if (!id) throw new UsageError('Name a figure.');
  if (others.length > 0)
    throw new UsageError(`"${others[0]}" is one too many. Name one figure, and put --set before each value.`);
  const figure = await loadFigure(id.toLowerCase()).catch(({ message }: Error) => {
    throw new Error(`${message} "wishdir figure --list" names them all.`);
  });
  if (values.help) return console.log(`${USAGE}\n\n${parametersOf(figure)}`);
  const deployment = values.site ? readDeployment(values.site) : deploymentFromEnvironment();
  await draw(figure, values.set, values.output, deployment);
});
