import { findFigure } from '../../figures/catalogue.ts';
import type { Settings } from '../../figures/state.ts';
import { articlePath } from '../../viewer/links/paths.ts';
import { evaluateAt } from '../evaluations.ts';

export interface Showing {
  figure: string;
  /** What to change from the figure's defaults. */
  set?: Settings | undefined;
  /** Results that prove that this state shows the thing. */
  gives?: Record<string, number | string | boolean> | undefined;
}

/** A link to a figure's state. It is an error if there is no such state, or if it does not give what it should. */
export function pathShowing({ figure: id, set = {}, gives = {} }: Showing): string {
  const { figure, outcome } = evaluateAt(findFigure(id), set);
  for (const [name, promised] of Object.entries(gives)) {
    const result = outcome.results[name];
    if (result !== promised) throw new Error(`Figure "${id}" gives ${result} for "${name}", not ${promised}.`);
  }
  return articlePath(figure, { tweaks: set });
}
