import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { parseArgs } from 'node:util';
import { MARK_NAME, type Marks } from '../viewer/links/figure-state.ts';
import { ghostOf, readGhost } from '../viewer/marks/ghost.ts';
import { withMarks } from '../viewer/marks/marked.tsx';
import { readWords } from '../viewer/marks/words.ts';
import '../movement/games/load-all.ts';
import type { Figure } from '../figures/define.ts';
import { type Evaluation, evaluate, lastFrame, runsOverTime } from '../figures/evaluate.tsx';
import { type IndexEntry, indexEntry } from '../figures/index-entry.ts';
import { loadFigure } from '../figures/load.ts';
import type { Param, Slider } from '../figures/params.ts';
import { gameOf, limitsOf } from '../figures/state.ts';
import { type Deployment, deploymentFromEnvironment, readDeployment } from '../site/build/deployment.ts';
import { evaluateAt, sweptFor } from '../site/evaluations.ts';
import { PNG_SCALE, posterSvg } from '../viewer/export/poster.tsx';
import { inWords } from '../viewer/links/read-value.ts';
import { printedPath } from '../viewer/share/subject.ts';
import { offersEyes, throughEyes } from '../viewer/through-eyes.tsx';
import { readSiteFile, runCommand, UsageError } from './command.ts';

const USAGE = `Usage: wishdir figure ID [--set NAME=VALUE]... -o FILE

Draws a figure with its title and settings. For example:
  wishdir figure ducktap --set game=cs16 --set frame=30 -o tap.png

  --set NAME=VALUE   A parameter, as in the figure's link; also frame, theme (light or dark) and view (eyes);
                     title, text1 to text6 with pin1 to pin6 (f30 is frame 30), and ghost.NAME for a second run
  -o, --output FILE  Ending in .png or .svg
  --site ADDRESS     Where the site is hosted, to print the figure's link; also read from WISHDIR_SITE
  -l, --list         Print every figure's id and title
  -h, --help         Print this help, and after an ID, that figure's parameters`;

/** Lists a figure's parameters for `--help`. Hand-made input is left out, as only the figure's page can make it. */
function parametersOf(figure: Figure): string {
  const lines = Object.entries(indexEntry(figure).params).map(([name, entry]) => {
    const param = figure.params[name] as Param;
    const [lowest, highest] = param.kind === 'slider' ? limitsOf(param, gameOf(figure.params, {})) : [];
    const allowed = 'options' in entry ? entry.options.join(', ') : `${lowest} to ${inWords(param, highest)}`;
    return `  ${name.padEnd(18)} ${param.label}: ${allowed} (by default ${entry.default})`;
  });
  return [`${figure.id}: ${figure.title}`, ...lines].join('\n');
}

/** As in a link, the case of a name makes no difference, and `fps=125` stands for `msec=125fps`. */
function readAssignment({ params }: Figure, assignment: string): [string, string] {
  const [, typed, value] = /^\s*([^=\s]+)\s*=\s*(.*?)\s*$/.exec(assignment) ?? [];
  if (!typed || value === undefined) throw new UsageError(`--set takes NAME=VALUE, not "${assignment}".`);
  const name = typed.toLowerCase();
  const names = Object.keys(params);
  const own = names.find((each) => each.toLowerCase() === name);
  const converted = names.find((each) => (params[each] as Slider).otherUnit?.name === name);
  return converted && !own ? [converted, value + name] : [own ?? name, value];
}

/** A mistake in the values comes with the list of those allowed. */
function evaluateOrExplain(figure: Figure, wanted: Record<string, string>): Evaluation {
  try {
    return evaluateAt(figure, wanted);
  } catch (error) {
    throw new Error(`${(error as Error).message}\n\n${parametersOf(figure)}`);
  }
}

function readFrame(evaluation: Evaluation, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (!runsOverTime(evaluation)) throw new Error(`"${evaluation.figure.id}" is a still, with no frames.`);
  if (/^\d+$/.test(text) && Number(text) <= lastFrame(evaluation)) return Number(text);
  throw new Error(`The frame is a whole number from 0 to ${lastFrame(evaluation)}, not ${text}.`);
}

/** A link's query may be pasted whole, and is then decoded. Any other text stays as typed, with its "&" and "+". */
function assignmentsIn(text: string): string[] {
  const isQuery = /^\?|^[\w.]+=[^\s&]*(&[\w.]+=[^\s&]*)+$/.test(text);
  return isQuery ? [...new URLSearchParams(text)].map((field) => field.join('=')) : [text];
}

/** Adds the title, notes and ghost. A value that a link would quietly correct is an error here, as for parameters. */
function addMarks(figure: Figure, plain: Evaluation, marks: Marks): Evaluation {
  const pinned = readGhost(figure, marks);
  const known = Object.keys(figure.params).map((name) => `ghost.${name.toLowerCase()}`);
  const unknown = Object.keys(marks).filter(
    (name) => name.startsWith('ghost.') && ![...known, 'ghost.fps'].includes(name),
  );
  const problems = [
    ...readWords(marks).notices,
    ...(pinned?.notices ?? []),
    ...unknown.map((name) => `There is no "${name}".`),
  ];
  if (problems.length > 0)
    throw new Error(problems.map((each) => each.replace(/: (showing|the rest) .*/, '.')).join(' '));
  return withMarks(plain, marks, pinned && ghostOf(evaluate(figure, pinned.settings)));
}

async function draw(figure: Figure, assignments: string[], output: string, { site, base }: Deployment): Promise<void> {
  const format = extname(output).toLowerCase();
  if (format !== '.png' && format !== '.svg') throw new UsageError('Name a file ending in .png or .svg with -o.');
  const {
    theme: asked = 'light',
    view: askedView,
    ...fields
  } = Object.fromEntries(assignments.flatMap(assignmentsIn).map((each) => readAssignment(figure, each)));
  const [wanted = {}, marks = {}] = [false, true].map((isMark) =>
    Object.fromEntries(Object.entries(fields).filter(([name]) => MARK_NAME.test(name) === isMark)),
  );
  const theme = asked.toLowerCase();
  if (theme !== 'light' && theme !== 'dark') throw new Error(`The theme is light or dark, not "${asked}".`);
  const view = askedView?.toLowerCase() || undefined;
  if (view !== undefined && view !== '3d' && view !== 'eyes')
    throw new Error(`The view is eyes, 3d or left out, not "${askedView}".`);

  const diagram = evaluateOrExplain(figure, wanted);
  if (view === 'eyes' && !offersEyes(figure, sweptFor(figure, diagram.settings)))
    throw new Error(`"${figure.id}" has nothing to see in first person. Leave out view=eyes to draw its diagram.`);
  const evaluation = addMarks(figure, view === 'eyes' ? throughEyes(diagram) : diagram, marks);
  const frame = readFrame(evaluation, wanted['frame']);
  const path = printedPath(evaluation, { tweaks: {}, frame, view, marks });
  const address = site && site + base + path.slice(1);
  const svg = posterSvg(evaluation, { theme, frame, address, outlines: readSiteFile('fonts/outlines.json') });
  if (format === '.svg') return writeFile(output, svg);
  const { paintPng } = await import('../site/build/paint-png.ts');
  await writeFile(output, await paintPng(svg, PNG_SCALE));
}

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      set: { type: 'string', multiple: true, default: [] },
      site: { type: 'string' },
      output: { type: 'string', short: 'o', default: '' },
      list: { type: 'boolean', short: 'l' },
      help: { type: 'boolean', short: 'h' },
    },
  });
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
