import { brief } from '../../drawing/format.ts';
import { defineFigure } from '../define.ts';
import { fpsOf } from '../frame-rate.ts';
import { LOWEST_DROP } from './parts/falls.ts';
import { HeightsByRate } from './parts/heights-by-rate.tsx';
import { dropsIn, luckTable, nearestInWords } from './parts/luck.ts';
import { BOUNCE_PARAMS, BOUNCING_DROPS, descentOf, tryOverbounce } from './parts/overbounce-run.ts';

const { drop, fps, game } = BOUNCE_PARAMS;

export default defineFigure({
  title: 'Each frame rate has its own heights that bounce you back up',
  caption: 'Each green line is a height that bounces at that frame rate. Press one. The fall is spread out in time.',
  params: { drop, fps: { ...fps, inSettings: false }, game },
  atFrameLength: BOUNCING_DROPS,
  height: { wide: 400, narrow: 400 },

  compute(values) {
    const { recording, runs, descent, bounces } = tryOverbounce({ ...values, drift: 0 });
    const [lucky, tried] = [dropsIn(runs).length, descent.highest - LOWEST_DROP + 1];
    return {
      recording,
      runs,
      descent,
      rates: fps.options.map(({ key, value: msec }) => ({
        key,
        chosen: msec === values.fps,
        descent: descentOf(values.game, values.drop, msec),
      })),
      results: { bounces, lucky, tried },
      headline: {
        label: 'ledges that bounce',
        value: `${lucky} of ${tried}`,
        success: bounces,
        verdict: `In ${values.game.name} at ${fpsOf(values.fps)} fps, a drop of ${brief(values.drop)} u ${bounces ? 'bounces back up.' : `just lands.${nearestInWords(runs, values.drop)}`}`,
      },
    };
  },

  table: ({ runs }) => luckTable(runs),

  draw: ({ recording, descent, rates }, { box }) => (
    <HeightsByRate {...{ box, recording, descent, rates }} param="fps" />
  ),
});
