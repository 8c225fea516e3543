import { apart, brief } from '../../drawing/format.ts';
import { GAMES, source } from '../../movement/games/index.ts';
import { gainZone } from '../../techniques/push.ts';
import { defineFigure } from '../define.ts';
import { angleSlider } from './parts/air.ts';
import { onePush } from './parts/one-push.ts';
import { WishDiagram } from './parts/wish-diagram.tsx';
import { DIAGRAM_HEIGHT, pushResults, WISH_SPEED } from './parts/wish-figure.ts';
import { STEADY_ANGLE } from './parts/wish-stand.ts';

export default defineFigure({
  title: 'The speed limit counts only in the direction that you push',
  caption: 'Seen from above. Once the shadow of your speed reaches the line, your keys do nothing.',
  params: { angle: angleSlider({ max: STEADY_ANGLE, default: 82 }), speed: WISH_SPEED },
  games: [source],
  sameIn: GAMES.filter(({ air }) => air.strafeKeys === 'side'),
  height: DIAGRAM_HEIGHT,

  compute({ angle, speed }) {
    const push = onePush({ game: source }, speed, angle);
    const room = Math.max(0, push.law.limit - push.shadow);
    return {
      recording: push.recording,
      push,
      results: { ...pushResults(push), edge: gainZone(push.law).from },
      headline: {
        label: 'room to spare',
        value: `${room > 0 ? apart(room, 0, 1) : 0} u/s`,
        tone: room > 0 ? 'gain' : 'muted',
        success: room > 0,
        verdict:
          room > 0
            ? `You move at ${brief(speed)} u/s, but only ${brief(push.shadow, 1)} counts towards the limit of ${push.law.limit}.`
            : 'The shadow reaches the limit, so the game ignores your keys.',
      },
    };
  },

  draw: ({ push }, { box }) => <WishDiagram box={box} push={push} layer="limit" keys />,
});
