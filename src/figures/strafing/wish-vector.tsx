import { inset, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { anyGame } from '../any-game.ts';
import { defineFigure } from '../define.ts';
import { choice } from '../params.ts';
import { SERVER_SETUP } from '../server-setup.ts';
import { accelerationSlider, airFrameLength, angleSlider, hasWideLimit } from './parts/air.ts';
import { Ledger } from './parts/ledger.tsx';
import { gainReadout, onePush, verdictOn } from './parts/one-push.ts';
import { WishDiagram } from './parts/wish-diagram.tsx';
import { DIAGRAM_HEIGHT, pushResults, WISH_SPEED } from './parts/wish-figure.ts';
import { LAYERS } from './parts/wish-stand.ts';

export default defineFigure({
  title: 'One frame in the air: shadow, limit, push',
  caption: 'The push carries the tip of the velocity towards the limit, along the wish direction.',
  params: {
    angle: angleSlider({ default: (game) => (hasWideLimit(game) ? 55 : 84) }),
    speed: { ...WISH_SPEED, default: (game) => (hasWideLimit(game) ? 500 : 100) },
    layer: choice({ label: 'Draw up to', options: LAYERS, default: 'push', inSettings: true }),
    game: anyGame('source'),
    acceleration: accelerationSlider(),
    msec: airFrameLength(),
    server: SERVER_SETUP,
  },
  height: { wide: 320, narrow: DIAGRAM_HEIGHT.narrow + 70 },

  compute({ angle, speed, ...air }) {
    const push = onePush(air, speed, angle);
    return {
      recording: push.recording,
      push,
      results: pushResults(push),
      headline: { ...gainReadout(air.game, push.gain), verdict: verdictOn(push) },
    };
  },

  draw({ push }, { box, narrow }, { layer }) {
    const [picture, sums] = narrow ? splitRows(box, DIAGRAM_HEIGHT.narrow) : splitColumns(box, -180);
    const room = narrow ? 4 : 70;
    return (
      <>
        <WishDiagram box={picture} push={push} layer={layer} upright={narrow} />
        <Ledger
          box={inset(sums, { left: MARGIN, right: MARGIN, top: room, bottom: room })}
          push={push}
          narrow={narrow}
        />
      </>
    );
  },
});
