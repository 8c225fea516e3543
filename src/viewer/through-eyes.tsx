import { Eyes } from '../eyes/eyes.tsx';
import type { Figure } from '../figures/define.ts';
import type { Evaluation } from '../figures/evaluate.tsx';
import type { Mouse } from '../my-game/my-game.ts';

/** The view keeps its figure's height, so that the page holds still, unless that leaves too little room. */
const LEAST_HEIGHT = { wide: 330, narrow: 340 };

/** The same figure, drawn in first person. It plays and exports through the same parts as the diagram. */
export function throughEyes(evaluation: Evaluation, mouse?: Mouse): Evaluation {
  const { wide, narrow } = evaluation.figure.height;
  const figure: Figure = {
    ...evaluation.figure,
    height: { wide: Math.max(wide, LEAST_HEIGHT.wide), narrow: Math.max(narrow, LEAST_HEIGHT.narrow) },
    draw: ({ recording }, { box, now }) => <Eyes recording={recording} now={now} box={box} mouse={mouse} />,
  };
  return { ...evaluation, figure };
}
