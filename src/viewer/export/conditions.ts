import { brief } from '../../drawing/format.ts';
import { type Evaluation, runsOverTime } from '../../figures/evaluate.tsx';
import { settingsInWords } from '../links/in-words.ts';

/** Nothing for a still diagram, a run of mixed frame lengths, or Washoi, whose rate no player can change. */
function rateOf(evaluation: Evaluation): string | undefined {
  if (!runsOverTime(evaluation) && !('msec' in evaluation.figure.params)) return undefined;
  const { game, commands } = evaluation.outcome.take.run;
  const msec = commands[0]?.msec;
  if (game === 'washoi' || !msec || commands.some((command) => command.msec !== msec)) return undefined;
  return `${brief(1000 / msec, 0)} ${game === 'source' ? 'tick' : 'fps'}`;
}

/** What a picture or snippet must say for its numbers to be trusted: the game, the settings and the frame rate. */
export function conditionsOf(evaluation: Evaluation): string {
  return [settingsInWords(evaluation), rateOf(evaluation)].filter(Boolean).join(' · ');
}
