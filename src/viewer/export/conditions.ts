import { type Evaluation, gamesShown, runsOverTime } from '../../figures/evaluate.tsx';
import { fpsOf } from '../../figures/frame-rate.ts';
import type { Recording } from '../../recording/recording.ts';
import { settingsInWords } from '../links/in-words.ts';

/** The run's frame rate in words. It is undefined for mixed frame lengths, and for a game with one rate only. */
function rateOf({ game: { frame }, run: { commands } }: Recording): string | undefined {
  const msec = commands[0]?.msec;
  if (frame.commonMsec.length === 1 || !msec || commands.some((command) => command.msec !== msec)) return undefined;
  return `${fpsOf(msec, frame.wholeMsec)} ${frame.rateName}`;
}

/** A still diagram has no rate. */
function ratesOf(evaluation: Evaluation): string | undefined {
  const { figure, outcome } = evaluation;
  if (!runsOverTime(evaluation) && !('msec' in figure.params)) return undefined;
  if (!outcome.compared) return rateOf(outcome.recording);
  const names = new Map<string, string[]>();
  for (const { id, name } of gamesShown(evaluation)) {
    const recording = outcome.compared.find(({ run }) => run.game === id);
    const rate = recording && rateOf(recording);
    if (rate) names.set(rate, [...(names.get(rate) ?? []), name]);
  }
  return [...names].map(([rate, games]) => `${rate} in ${games.join(' and ')}`).join(', ');
}

/** What a picture or snippet must say for its numbers to be trusted: the game, the settings and the frame rate. */
export function conditionsOf(evaluation: Evaluation): string {
  return [settingsInWords(evaluation), ratesOf(evaluation)].filter(Boolean).join(' · ');
}
