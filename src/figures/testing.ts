import type { Headline } from '../drawing/headline.tsx';
import type { AnyDefinition, Results } from './define.ts';
import { type Evaluation, evaluate } from './evaluate.tsx';
import { type Settings, settingsOf } from './state.ts';

/** For tests: a figure worked out at its defaults, changed by `tweaks`. */
export function evaluated(definition: AnyDefinition, tweaks: Settings = {}): Evaluation {
  const figure = { ...definition, id: '', article: '' };
  return evaluate(figure, settingsOf(figure.params, tweaks));
}

export function resultsOf(definition: AnyDefinition, tweaks: Settings = {}): Results {
  return evaluated(definition, tweaks).outcome.results;
}

export function headlineOf(definition: AnyDefinition, tweaks: Settings = {}): Headline {
  return evaluated(definition, tweaks).outcome.headline;
}
