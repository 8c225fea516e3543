import { anyGame } from '../any-game.ts';
import { frameLength } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice } from '../params.ts';
import { accelerationSlider, angleSlider, hasWideLimit } from './parts/air.ts';
import { gainReadout, onePush, verdictOn } from './parts/one-push.ts';
import { drawWithLedger, LEDGER_HEIGHT, pushResults, WISH_SPEED } from './parts/wish-figure.tsx';
import { LAYERS } from './parts/wish-stand.ts';

export default defineFigure({
  title: 'One frame in the air: shadow, limit, push',
  caption: 'The push carries the tip of the velocity towards the limit, along the wish direction.',
  params: {
    angle: angleSlider({ default: (game) => (hasWideLimit(game) ? 55 : 84) }),
    speed: { ...WISH_SPEED, default: (game) => (hasWideLimit(game) ? 500 : 100) },
    layer: choice({ label: 'Draw up to', options: LAYERS, default: 'push' }),
    game: anyGame('source'),
    acceleration: accelerationSlider(),
    msec: frameLength(),
  },
  height: LEDGER_HEIGHT,

  compute({ angle, speed, ...air }) {
    const push = onePush(air, speed, angle);
    return {
      take: push.take,
      push,
      results: pushResults(push),
      headline: { ...gainReadout(air.game, push.gain), verdict: verdictOn(push) },
    };
  },

  draw: ({ push }, layout, { layer }) => drawWithLedger(push, layer, layout),
});
