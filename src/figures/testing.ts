import type { Headline } from '../drawing/headline.tsx';
import type { AnyDefinition, Outcome, Results } from './define.ts';
import { type Evaluation, evaluate, runSweep } from './evaluate.tsx';
import { type Settings, settingsOf } from './state.ts';

/** Works a figure out for a test, at its defaults changed by `tweaks`. */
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

/** Lets a test get outcomes for many settings that share the sweep of `base`. */
export function outcomes(definition: AnyDefinition, base: Settings = {}): (tweaks?: Settings) => Outcome {
  const figure = { ...definition, id: '', article: '' };
  const swept = runSweep(figure, settingsOf(figure.params, base));
  return (tweaks) => evaluate(figure, settingsOf(figure.params, { ...base, ...tweaks }), swept).outcome;
}
