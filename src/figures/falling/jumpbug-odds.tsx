import { least, pairs } from 'd3-array';
import { apart, brief } from '../../drawing/format.ts';
import { type Box, inset } from '../../drawing/geometry.ts';
import { Headings, panels } from '../../drawing/panels.tsx';
import { windowOdds } from '../../techniques/fall-bugs.ts';
import { defineFigure } from '../define.ts';
import { Chances } from './parts/chances.tsx';
import { LEDGE_PARAMS, perfectAttempt } from './parts/jumpbug-luck.ts';
import { dropsIn, luckTable, luckyRuns, type Run } from './parts/luck.ts';

/** A ledge near `drop` with the other outcome: the nearest that works, or the middle of a stretch that fails. */
function otherLedge(runs: Run[], drop: number, works: boolean): number | undefined {
  const failing = pairs(runs, ([, last], [first]) => Math.round((last + first) / 2));
  return least(works ? failing : dropsIn(runs), (ledge) => Math.abs(ledge - drop));
}

export default defineFigure({
  title: 'From some ledges, no frame puts your feet in the green strip',
  caption:
    'Two frames in a row, from your ledge and from one with the other outcome. Each arrow shows where letting go of duck would put the feet.',
  params: LEDGE_PARAMS,
  height: { wide: 340, narrow: 220 },
  notCs2: true,

  compute(values) {
    const { recording, msec, lastChance, descent, works } = perfectAttempt(values);
    const { feet, drop } = descent;
    const { reach } = values.game.ground;
    const fallSpeed = -lastChance.vz;
    const runs = luckyRuns(descent);
    const lucky = dropsIn(runs);
    // The step that decides is the one that comes down to the window.
    const deciding = feet.findIndex((height) => height <= reach);
    const stride = Number(feet[deciding - 1]) - Number(feet[deciding]);
    const odds = 100 * windowOdds((1000 * stride) / msec, msec);
    const share = apart(odds, 100);
    const step = `A step of ${apart(stride, reach, 2)} u`;
    let verdict = `${step} ends in the ${reach} u window, so this drop is one of those that work.`;
    if (odds === 100) verdict = `${step} cannot skip the ${reach} u window, so this drop has to work.`;
    if (!works) verdict = `${step} skips the ${reach} u window, so this drop is one of those that fail.`;
    return {
      recording,
      runs,
      descent,
      lastChance,
      results: {
        works,
        fallSpeed,
        stride,
        odds,
        above: lucky.find((height) => height > drop) ?? 0,
        luckyAbove400: lucky.filter((height) => height > 400).length,
      },
      headline: {
        label: 'odds near here',
        value: `${share}%`,
        success: works,
        verdict,
      },
    };
  },

  table: ({ runs }) => luckTable(runs),

  draw({ recording, runs, descent: { drop, feet }, lastChance, results: { works, stride } }, { box }, { game }) {
    const { reach } = game.ground;
    const other = otherLedge(runs, drop, works);
    // A fall is the same from any height, so one serves for both ledges.
    const falls = (other ? (works ? [drop, other] : [other, drop]) : [drop]).map((ledge) => {
      const gaps = feet.map((height) => height + ledge - drop);
      const deciding = gaps.findIndex((gap) => gap <= reach);
      const heading = `From ${brief(ledge)} u: ${Number(gaps[deciding]) > 0 ? 'works' : 'fails'}`;
      return { heading, least: 150, gaps: gaps.slice(deciding - 1, deciding + 1) };
    });
    const places = panels(box, falls);
    const widest = Math.max(12, stride + reach, ...falls.flatMap(({ gaps }) => gaps));
    return (
      <>
        <Headings of={places} />
        {falls.map(({ gaps }, place) => (
          <Chances
            box={inset(places[place] as Box, { left: 6, right: 6 })}
            ducked={lastChance}
            {...{ recording, gaps, widest }}
          />
        ))}
      </>
    );
  },
});
