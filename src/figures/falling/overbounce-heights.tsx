import { brief } from '../../drawing/format.ts';
import { defineFigure } from '../define.ts';
import { fpsOf } from '../frame-rate.ts';
import { LOWEST_DROP } from './parts/falls.ts';
import { dropsIn, luckTable } from './parts/luck.ts';
import { LuckyLedges } from './parts/lucky-ledges.tsx';
import { BOUNCE_PARAMS, tryOverbounce } from './parts/overbounce-run.ts';

const { drop, fps, game } = BOUNCE_PARAMS;

export default defineFigure({
  title: 'Each frame rate has its own overbounce heights',
  caption: 'Each green notch is a height that bounces. Drag the ledge, or press a listed height.',
  params: { drop, fps: { ...fps, inSettings: false }, game },
  height: { wide: 300, narrow: 300 },

  compute(values) {
    const { recording, runs, descent, bounces } = tryOverbounce({ ...values, drift: 0 });
    const [lucky, tried] = [dropsIn(runs).length, descent.highest - LOWEST_DROP + 1];
    return {
      recording,
      runs,
      descent,
      results: { bounces, lucky, tried },
      headline: {
        label: 'ledges that bounce',
        value: `${lucky} of ${tried}`,
        success: bounces,
        verdict: `In ${values.game.name} at ${fpsOf(values.fps)} fps, a drop of ${brief(values.drop)} u ${bounces ? 'bounces back up' : 'is an ordinary landing'}.`,
      },
    };
  },

  table: ({ runs }) => luckTable(runs),

  draw({ recording, runs, descent }, { box }) {
    return <LuckyLedges {...{ box, recording, descent, runs }} now={Infinity} title="drops that bounce" />;
  },
});
