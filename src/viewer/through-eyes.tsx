import { EYES_HEIGHT, Eyes } from '../eyes/eyes.tsx';
import { worthSeeing } from '../eyes/worth-seeing.ts';
import type { Figure } from '../figures/define.ts';
import { type Evaluation, evaluate, gamesShown, runsOverTime } from '../figures/evaluate.tsx';
import { settingsOf } from '../figures/state.ts';
import { type Mouse, USUAL_MOUSE } from '../my-game/my-game.ts';

const CAPTION = 'Green dots mark the path of the feet. The posts are only landmarks.';

/** Whether to offer first person. The default run decides, so that the offer does not come and go as a slider moves. */
export function offersEyes(figure: Figure, swept: unknown): boolean {
  const evaluation = evaluate(figure, settingsOf(figure.params), swept);
  return runsOverTime(evaluation) && worthSeeing(evaluation.outcome.recording);
}

/** The same figure, drawn in first person. It plays and exports through the same parts as the diagram. */
export function throughEyes(evaluation: Evaluation, entered: Partial<Mouse> = {}): Evaluation {
  const mouse = { ...USUAL_MOUSE, ...entered };
  const compares = gamesShown(evaluation).length > 1 || evaluation.figure.comparesWith;
  const name = compares ? evaluation.outcome.recording.game.name : undefined;
  const { wide, narrow } = evaluation.figure.height;
  const figure: Figure = {
    ...evaluation.figure,
    caption: CAPTION,
    // The figure keeps its height if that is enough, so that the page holds still.
    height: { wide: Math.max(wide, EYES_HEIGHT.wide), narrow: Math.max(narrow, EYES_HEIGHT.narrow) },
    draw: ({ recording }, { box, now }) => <Eyes recording={recording} now={now} box={box} mouse={mouse} name={name} />,
  };
  return { ...evaluation, figure };
}
