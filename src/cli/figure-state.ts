import type { Theme } from '../drawing/palette.ts';
import type { Figure } from '../figures/define.ts';
import { type Evaluation, evaluate, lastFrame, runsOverTime } from '../figures/evaluate.tsx';
import { indexEntry } from '../figures/index-entry.ts';
import type { Param, Slider } from '../figures/params.ts';
import { gameOf, limitsOf } from '../figures/state.ts';
import { sweptFor } from '../figures/swept-for.ts';
import { evaluateAt } from '../site/evaluations.ts';
import { type FigureState, MARK_NAME, type Marks } from '../viewer/links/figure-state.ts';
import { inWords } from '../viewer/links/read-value.ts';
import { ghostOf, readGhost } from '../viewer/marks/ghost.ts';
import { withMarks } from '../viewer/marks/marked.tsx';
import { readWords } from '../viewer/marks/words.ts';
import { offersEyes, throughEyes } from '../viewer/through-eyes.tsx';
import { UsageError } from './command.ts';

/** Lists a figure's parameters for `--help`. Hand-made input is left out, as only the figure's page can make it. */
export function parametersOf(figure: Figure): string {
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

interface RequestedState extends Pick<FigureState, 'frame' | 'view' | 'marks'> {
  evaluation: Evaluation;
  theme: Theme;
}

/** Works out the state that the values of `--set` ask for, or throws an error that names the mistake. */
export function requestedState(figure: Figure, assignments: string[]): RequestedState {
  const given = assignments.flatMap(assignmentsIn).map((each) => readAssignment(figure, each));
  const marks = Object.fromEntries(given.filter(([name]) => MARK_NAME.test(name)));
  const {
    theme: askedTheme = 'light',
    view: askedView,
    ...wanted
  } = Object.fromEntries(given.filter(([name]) => !MARK_NAME.test(name)));
  const theme = askedTheme.toLowerCase();
  if (theme !== 'light' && theme !== 'dark') throw new Error(`The theme is light or dark, not "${askedTheme}".`);
  const view = askedView?.toLowerCase() || undefined;
  if (view !== undefined && view !== '3d' && view !== 'eyes')
    throw new Error(`The view is eyes, 3d or left out, not "${askedView}".`);

  const diagram = evaluateOrExplain(figure, wanted);
  if (view === 'eyes' && !offersEyes(figure, sweptFor(figure, diagram.settings)))
    throw new Error(`"${figure.id}" has nothing to see in first person. Leave out view=eyes to draw its diagram.`);
  const evaluation = addMarks(figure, view === 'eyes' ? throughEyes(diagram) : diagram, marks);
  return { evaluation, theme, frame: readFrame(evaluation, wanted['frame']), view, marks };
}
