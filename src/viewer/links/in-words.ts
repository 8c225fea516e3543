import { type Evaluation, gamesShown } from '../../figures/evaluate.tsx';
import { applies, neededTweaks } from '../../figures/state.ts';
import { inWords } from './read-value.ts';

/** The game, the controls in view, and any other setting that has been changed. */
export function settingsInWords(evaluation: Evaluation): string {
  const { figure, settings } = evaluation;
  const changed = neededTweaks(figure.params, settings);
  const named = Object.entries(figure.params)
    .filter(([name, { inSettings, kind }]) => name !== 'game' && (name in changed || (!inSettings && kind !== 'input')))
    .filter(([name]) => applies(figure.params, name, settings))
    .map(([name, param]) => `${param.label}: ${inWords(param, settings[name])}`);
  const games = gamesShown(evaluation).map(({ name }) => name);
  return [games.join(', '), ...named].filter(Boolean).join(' · ');
}
