import { brief } from '../../drawing/format.ts';
import type { Game } from '../../movement/game.ts';
import { anyGame } from '../any-game.ts';
import { defineFigure } from '../define.ts';
import { choice } from '../params.ts';
import { SERVER_SETUP } from '../server-setup.ts';
import { accelerationSlider, airFrameLength, angleSlider, hasWideLimit } from './parts/air.ts';
import { gainReadout, onePush, verdictOn } from './parts/one-push.ts';
import { WishDiagram } from './parts/wish-diagram.tsx';
import { DIAGRAM_HEIGHT, pushResults, WISH_SPEED } from './parts/wish-figure.ts';
import { LAYERS } from './parts/wish-stand.ts';

export default defineFigure({
  title: 'A sideways push leaves you a little faster',
  caption: 'One frame in the air, seen from above. The push goes the way you wish, and never past the limit.',
  params: {
    angle: angleSlider({ default: (game) => (hasWideLimit(game) ? 55 : 84) }),
    speed: { ...WISH_SPEED, default: (game: Game) => (hasWideLimit(game) ? 500 : 100) },
    layer: choice({ label: 'Draw up to', options: LAYERS, default: 'push', inSettings: true }),
    game: anyGame('source'),
    acceleration: accelerationSlider(),
    msec: airFrameLength(),
    server: SERVER_SETUP,
  },
  height: DIAGRAM_HEIGHT,

  compute({ angle, speed, ...air }) {
    const push = onePush(air, speed, angle);
    return {
      recording: push.recording,
      push,
      results: pushResults(push),
      headline: {
        ...gainReadout(air.game, push.gain),
        ...(!air.game.frame.roundsVelocity && { label: `in ${brief(air.msec, 1)} ms` }),
        verdict: verdictOn(push),
      },
    };
  },

  draw: ({ push }, { box }, { layer }) => <WishDiagram box={box} push={push} layer={layer} />,
});
