import { brief } from '../../drawing/format.ts';
import { rateInWords } from '../../my-game/my-game.ts';
import { defineFigure } from '../define.ts';
import { LOWEST_DROP } from './parts/falls.ts';
import { HeightsByRate } from './parts/heights-by-rate.tsx';
import { countsTicks, descentOf, LEDGE_PARAMS, perfectAttempt } from './parts/jumpbug-luck.ts';
import { dropsIn, luckTable, luckyRuns, nearestInWords } from './parts/luck.ts';

export default defineFigure({
  title: 'The higher the frame rate, the more ledges allow a jumpbug',
  caption: 'Each green line is a height from which perfect timing works. Press one. The fall is spread out in time.',
  params: LEDGE_PARAMS,
  height: { wide: 420, narrow: 420 },
  notCs2: true,

  compute(values) {
    const { recording, msec, descent, works } = perfectAttempt(values);
    const runs = luckyRuns(descent);
    const [lucky, tried] = [dropsIn(runs).length, descent.highest - LOWEST_DROP + 1];
    const param = countsTicks(values.game) ? ('tick' as const) : ('fps' as const);
    const rates = LEDGE_PARAMS[param].options.map(({ key, value }) => ({
      key,
      chosen: value === msec,
      descent: value === msec ? descent : descentOf(values, value),
    }));
    return {
      param,
      rates,
      recording,
      runs,
      descent,
      results: { works, lucky, tried },
      headline: {
        label: 'ledges that work',
        value: `${lucky} of ${tried}`,
        success: works,
        verdict: `At ${rateInWords(values.game, msec)}, a drop of ${brief(values.drop)} u ${works ? 'allows a jumpbug.' : `allows no jumpbug.${nearestInWords(runs, values.drop)}`}`,
      },
    };
  },

  table: ({ runs }) => luckTable(runs),

  draw: ({ recording, descent, param, rates }, { box }) => (
    <HeightsByRate {...{ box, recording, descent, param, rates }} />
  ),
});
