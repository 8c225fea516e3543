import type { Figure } from '../figures/define.ts';
import { type Evaluation, evaluate } from '../figures/evaluate.tsx';
import { type Settings, settingsOf } from '../figures/state.ts';
import { sweptFor } from '../figures/swept-for.ts';
import { readState } from '../viewer/links/figure-state.ts';

/** Works a figure out for an author's values. A value that a link would quietly mend is an error instead. */
export function evaluateAt(figure: Figure, wanted: Settings = {}): Evaluation {
  const fields = new Map(Object.entries(wanted).map(([name, value]) => [name.toLowerCase(), String(value)]));
  const { state, notices } = readState(figure, fields);
  const unknown = Object.keys(wanted).filter((name) => !(name in figure.params) && name !== 'frame');
  const problems = [
    ...unknown.map((name) => `It has no parameter "${name}".`),
    ...notices.map((notice) => notice.replace(/: showing .*/, '.')),
  ];
  if (problems.length > 0) throw new Error(`Figure "${figure.id}": ${problems.join(' ')}`);
  const settings = settingsOf(figure.params, state.tweaks);
  return evaluate(figure, settings, sweptFor(figure, settings));
}
