import { brief } from '../../drawing/format.ts';
import { rateInWords } from '../../my-game/my-game.ts';
import { defineFigure } from '../define.ts';
import { LOWEST_DROP } from './parts/falls.ts';
import { LEDGE_PARAMS, perfectAttempt } from './parts/jumpbug-luck.ts';
import { dropsIn, luckTable, luckyRuns } from './parts/luck.ts';
import { LuckyLedges } from './parts/lucky-ledges.tsx';

export default defineFigure({
  title: 'The ledge decides whether a jumpbug is possible',
  caption: 'Each green notch is a height from which perfect timing works. Drag the ledge, or press a listed height.',
  params: LEDGE_PARAMS,
  height: { wide: 320, narrow: 320 },
  notCs2: true,

  compute(values) {
    const { recording, msec, descent, works } = perfectAttempt(values);
    const runs = luckyRuns(descent);
    const [lucky, tried] = [dropsIn(runs).length, descent.highest - LOWEST_DROP + 1];
    return {
      recording,
      runs,
      descent,
      results: { works, lucky, tried },
      headline: {
        label: 'ledges that work',
        value: `${lucky} of ${tried}`,
        success: works,
        verdict: `At ${rateInWords(values.game, msec)}, a drop of ${brief(values.drop)} u ${works ? 'allows a' : 'allows no'} jumpbug.`,
      },
    };
  },

  table: ({ runs }) => luckTable(runs),

  draw({ recording, runs, descent }, { box }) {
    return <LuckyLedges {...{ box, recording, descent, runs }} now={Infinity} title="drops that work" />;
  },
});
