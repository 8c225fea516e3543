import { least, pairs, range } from 'd3-array';
import type { VNode } from 'preact';
import { apart, brief } from '../../drawing/format.ts';
import { type Box, between, inset, type Point, pointIn } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Clip, Line, Marker } from '../../drawing/shapes.tsx';
import { pinnedView } from '../../drawing/view.ts';
import { windowOdds } from '../../techniques/fall-bugs.ts';
import { defineFigure } from '../define.ts';
import { Boot } from './parts/boot.tsx';
import { LEDGE_PARAMS, perfectAttempt } from './parts/jumpbug-luck.ts';
import { FloorWindow } from './parts/last-frames.tsx';
import { dropsIn, frameRates, luckTable, luckyRuns, type Run } from './parts/luck.ts';

/** A ledge near `drop` with the other outcome: the nearest that works, or the middle of a stretch that fails. */
function otherLedge(runs: Run[], drop: number, works: boolean): number | undefined {
  const failing = pairs(runs, ([, last], [first]) => Math.round((last + first) / 2));
  return least(works ? failing : dropsIn(runs), (ledge) => Math.abs(ledge - drop));
}

/** A boot for each of the last frames, at the height to which letting go of duck would put it. */
function Steps({ box, gaps, reach, stride }: { box: Box; gaps: number[]; reach: number; stride: number }): VNode {
  const view = pinnedView(box, box.height / (4.4 * Math.max(5, stride)), [0, 0], pointIn(box, 0, 0.7));
  const size = Math.min(0.7, box.width / 330);
  const heels = gaps.map((gap, place): Point => [box.x + 8 + (place * (box.width - 8)) / 3, view.at(0, gap)[1]]);
  const works = Number(gaps.at(-1)) > 0;
  const tone = works ? 'gain' : 'loss';
  return (
    <Clip box={box}>
      <FloorWindow lens={view} window={[0, reach]} />
      <Line points={heels} tone="velocity" dashed />
      {heels.map((heel, place) => (
        <>
          <Boot heel={heel} size={size} tone={place < 2 ? 'muted' : tone} />
          <Marker at={heel} tone="velocity" size={5} />
        </>
      ))}
      <Label
        text={'one\nframe'}
        at={between(heels[0] as Point, heels[1] as Point)}
        side="below-left"
        gap={2}
        tone="velocity"
        crowded="hide"
      />
      <Label
        text={works ? 'ends in the strip' : 'skips the strip'}
        at={pointIn(box, 0, 1)}
        side="above-right"
        gap={6}
        tone={tone}
        bare
      />
    </Clip>
  );
}

export default defineFigure({
  title: 'From some ledges, no frame puts your feet in the green strip',
  caption:
    'Three frames in a row, from your ledge and from one with the other outcome. Each boot is where letting go of duck would put the feet.',
  // Readers check their own ledge here, so it has every rate from 50 fps up.
  params: { ...LEDGE_PARAMS, fps: { ...LEDGE_PARAMS.fps, ...frameRates(range(20, 0, -1), 10) } },
  height: { wide: 320, narrow: 270 },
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
    let verdict = `${step} ends in the ${reach} u strip, so this drop works.`;
    if (odds === 100) verdict = `${step} cannot skip the ${reach} u strip, so this drop has to work.`;
    if (!works) verdict = `${step} skips the ${reach} u strip, so this drop fails.`;
    return {
      recording,
      runs,
      descent,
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

  draw({ runs, descent: { drop, feet }, results: { works, stride } }, { box }, { game }) {
    const { reach } = game.ground;
    const other = otherLedge(runs, drop, works);
    // A fall is the same from any height, so one serves for both ledges.
    const falls = (other ? (works ? [drop, other] : [other, drop]) : [drop]).map((ledge) => {
      const gaps = feet.map((height) => height + ledge - drop);
      const deciding = gaps.findIndex((gap) => gap <= reach);
      const heading = `From ${brief(ledge)} u: ${Number(gaps[deciding]) > 0 ? 'works' : 'fails'}`;
      return { heading, least: 150, gaps: gaps.slice(deciding - 2, deciding + 1) };
    });
    const places = panels(box, falls);
    return (
      <>
        <Headings of={places} />
        {falls.map(({ gaps }, place) => (
          <Steps box={inset(places[place] as Box, { left: 6, right: 6 })} {...{ gaps, reach, stride }} />
        ))}
      </>
    );
  },
});
