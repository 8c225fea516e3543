import type { AnyDefinition, Results } from './define.ts';
import { evaluate } from './evaluate.tsx';
import { type Settings, settingsOf } from './state.ts';

/** For tests: a figure's named results at its defaults, changed by `tweaks`. */
export function resultsOf(definition: AnyDefinition, tweaks: Settings = {}): Results {
  const figure = { ...definition, id: '', article: '' };
  return evaluate(figure, settingsOf(figure.params, tweaks)).outcome.results;
}
