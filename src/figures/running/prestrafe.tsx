import { fixed } from '../../drawing/format.ts';
import { inset, type Point, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { frameAt } from '../../recording/recording.ts';
import { wrapAngle } from '../../techniques/hands.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, framesIn, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { byGame, choice, slider } from '../params.ts';
import { AngleChart, WIDEST_ANGLE } from './parts/angle-chart.tsx';
import { balancedSpeed, fastestAngle, groundLaw } from './parts/ground-law.ts';
import { Floor, toneAgainst } from './parts/prestrafe-floor.tsx';
import { DURATION, extentOf, idealTurn, lookingAside, prestrafe, runStraight, settle } from './parts/prestrafe-run.ts';
import { ShadowDiagram } from './parts/shadow-diagram.tsx';

const SAMPLE_STEP = 2.5;

export default defineFigure({
  title: 'Push at an angle and you pass the top speed',
  caption:
    'Forward is held while the player looks to the left of the path. The chart’s dots are simulated; its line is the formula.',
  params: {
    angle: slider({
      label: 'Angle from the path',
      unit: '°',
      min: 0,
      max: WIDEST_ANGLE,
      limits: [0, 90],
      step: 0.5,
      // These are the fastest angles. A default cannot run the game, whose mechanics may not have loaded yet.
      default: byGame({ 'half-life': 53, cs16: 27.5, source: 27.5, csgo: 14.5, hl2: 54, tf2: 54, cpm: 53.5 }, 41),
      tone: 'wish',
    }),
    place: choice({ label: 'Place', options: { turn: 'Open floor', wall: 'Along a wall' } }),
    game: anyGame('cs16'),
    msec: frameLength({ limits: UNSPLIT_FRAMES }),
  },
  height: { wide: 370, narrow: 485 },

  sweep: {
    uses: ['game', 'place', 'msec'],
    *run(track) {
      const samples: Point[] = [];
      for (let angle = 0; angle <= WIDEST_ANGLE; angle += SAMPLE_STEP) {
        samples.push([angle, Math.round(10 * settle(track, lookingAside(track, angle), 1).speed) / 10]);
        yield angle / WIDEST_ANGLE;
      }
      const extent = extentOf(prestrafe({ ...track, place: 'turn' }, fastestAngle(groundLaw(track))).recording);
      return { samples, extent, ideal: idealTurn(track) };
    },
  },

  compute(values, { samples, extent, ideal }) {
    const { place, angle, msec } = values;
    const law = groundLaw(values);
    const { recording, entries, lead } = prestrafe(values, angle);
    const { speed, index, command } = frameAt(recording, Infinity);
    const rate = (wrapAngle((command.yaw ?? 0) - (frameAt(recording, index - 1).command.yaw ?? 0)) * 1000) / msec;
    const gain = speed - law.limit;
    const how = place === 'wall' ? 'With the mouse held still' : `Turning at ${fixed(rate)}° a second`;
    const verdicts = {
      gain: `${how}, the player gains ${fixed(gain, 1)} u/s. The best turn settles at ${fixed(ideal.speed, 1)}.`,
      loss: 'Too wide: the push points so far aside that it cannot make up for friction.',
      velocity:
        angle < 10
          ? 'Too straight: the only room under the limit is what friction has just taken.'
          : `${how} only breaks even.`,
    };
    const tone = toneAgainst(law.limit, speed);
    return {
      recording,
      entries,
      rival: place === 'wall' ? runStraight(values, index) : undefined,
      law,
      lead,
      samples,
      extent,
      focus: lead + framesIn(place === 'wall' ? 0.7 : Math.min(0.9, 200 / ideal.rate), msec),
      results: {
        angle,
        speed,
        rate,
        top: law.limit,
        best: ideal.speed,
        bestRate: ideal.rate,
        bestAngle: fastestAngle(law),
        halfSecond: frameAt(recording, lead + framesIn(0.5, msec)).speed,
      },
      headline: {
        label: `after ${DURATION} s`,
        value: `${fixed(speed, 1)} u/s`,
        tone,
        success: tone === 'gain',
        verdict: verdicts[tone],
      },
    };
  },

  draw(
    { recording, rival, entries, law, lead, samples, extent, results },
    { box, narrow, now },
    { place, angle, msec },
  ) {
    const [stage, side] = narrow ? splitRows(box, 205, 4) : splitColumns(box, 420, 10);
    const [diagram, chart] = splitRows(side, narrow ? 150 : 200, 4);
    const marks = [0, 0.2, 0.4, 0.62].map((seconds) => lead + framesIn(seconds, msec));
    const pushed = Math.max(now, lead + 1);
    const speed = frameAt(recording, pushed - 1).speed - (entries[pushed]?.taken ?? 0);
    return (
      <>
        <Floor
          box={stage}
          extent={extent}
          recording={recording}
          rival={rival}
          now={now}
          place={place}
          limit={law.limit}
          marks={marks}
        />
        <ShadowDiagram
          box={diagram}
          speed={speed}
          angle={angle}
          limit={law.limit}
          push={law.size}
          ideal={{ speed: results.best, angle: results.bestAngle }}
        />
        <AngleChart
          box={inset(chart, { top: 24, left: MARGIN + 6, right: MARGIN + 6, bottom: 22 })}
          law={law}
          place={place}
          samples={samples}
          angle={angle}
          speed={results.speed}
          best={results.best}
        />
      </>
    );
  },

  table: ({ samples, law }, { place }) => ({
    columns: ['angle', 'simulated speed', 'formula'],
    rows: samples.map(([angle, speed]) => [angle, speed, balancedSpeed(law, place, angle)]),
  }),
});
