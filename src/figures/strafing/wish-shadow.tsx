import { brief } from '../../drawing/format.ts';
import { GAMES, source } from '../../movement/games/index.ts';
import { defineFigure } from '../define.ts';
import { angleSlider } from './parts/air.ts';
import { onePush } from './parts/one-push.ts';
import { WishDiagram } from './parts/wish-diagram.tsx';
import { DIAGRAM_HEIGHT, pushResults, WISH_SPEED } from './parts/wish-figure.ts';
import { STEADY_ANGLE } from './parts/wish-stand.ts';

function verdictOn(angle: number): string {
  if (angle === 0) return 'Straight ahead, the shadow is your whole speed.';
  if (angle === 90) return 'At a right angle there is no shadow, however fast you are.';
  return angle < 90
    ? 'Only part of your velocity lies along the wish direction.'
    : 'You are moving against your wish, so the shadow is negative.';
}

export default defineFigure({
  title: 'The game measures only your speed in the direction you push',
  caption: 'Seen from above. The shadow is how fast you are already going in the wish direction.',
  params: { angle: angleSlider({ max: STEADY_ANGLE, default: 70 }), speed: WISH_SPEED },
  games: [source],
  sameIn: GAMES,
  height: DIAGRAM_HEIGHT,

  compute({ angle, speed }) {
    const push = onePush({ game: source }, speed, angle);
    return {
      recording: push.recording,
      push,
      results: pushResults(push),
      headline: {
        label: 'shadow',
        value: `${brief(push.shadow, 1)} u/s`,
        tone: 'velocity',
        verdict: speed === 0 ? 'With no velocity there is no shadow in any direction.' : verdictOn(angle),
      },
    };
  },

  draw: ({ push }, { box }) => <WishDiagram box={box} push={push} layer="shadow" keys />,
});
