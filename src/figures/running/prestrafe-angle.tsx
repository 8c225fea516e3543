import { AXES_ROOM } from '../../drawing/chart.tsx';
import { fixed } from '../../drawing/format.ts';
import { inset, type Point } from '../../drawing/geometry.ts';
import { defineFigure } from '../define.ts';
import { AngleChart } from './parts/angle-chart.tsx';
import { balancedSpeed, fastestAngle, groundLaw } from './parts/ground-law.ts';
import { toneAgainst } from './parts/prestrafe-floor.tsx';
import { noPrestrafeIn, prestrafeParams, WIDEST_ANGLE } from './parts/prestrafe-params.ts';
import { lookingAside, prestrafe, settle } from './parts/prestrafe-run.ts';

const SAMPLE_STEP = 2.5;

export default defineFigure({
  title: 'Look too far aside, and the gain turns into a loss',
  caption: 'Each dot is a simulated run that holds one angle. The line is the formula.',
  params: prestrafeParams(),
  restsOn: ['walls, steps and slopes'],
  height: { wide: 280, narrow: 270 },

  sweep: {
    uses: ['game', 'place', 'msec'],
    *run(track) {
      const samples: Point[] = [];
      for (let angle = 0; angle <= WIDEST_ANGLE; angle += SAMPLE_STEP) {
        samples.push([angle, Math.round(10 * settle(track, lookingAside(track, angle), 1).speed) / 10]);
        yield angle / WIDEST_ANGLE;
      }
      return samples;
    },
  },

  compute(values, samples) {
    const { game, angle } = values;
    const law = groundLaw(values);
    const { speed } = settle(values, lookingAside(values, angle), 1);
    const tone = toneAgainst(law.limit, speed);
    const verdicts = {
      gain: `Holding this angle keeps you ${fixed(speed - law.limit, 1)} u/s above the top speed.`,
      loss: 'Too wide: the push points so far aside that it cannot make up for friction.',
      velocity: noPrestrafeIn(game) ?? 'At this angle the keys only make up for what friction takes.',
    };
    return {
      recording: prestrafe(values, angle).recording,
      law,
      samples,
      results: { speed },
      headline: { label: 'settles at', value: `${fixed(speed, 1)} u/s`, tone, verdict: verdicts[tone] },
    };
  },

  draw({ law, samples, results: { speed } }, { box }, { place, angle }) {
    const best = Math.max(speed, balancedSpeed(law, 'turn', fastestAngle(law)));
    return (
      <AngleChart box={inset(box, { ...AXES_ROOM, right: 50 })} {...{ law, place, samples, angle, speed, best }} />
    );
  },

  table: ({ samples, law }, { place }) => ({
    columns: ['angle', 'simulated speed', 'formula'],
    rows: samples.map(([angle, speed]) => [angle, speed, balancedSpeed(law, place, angle)]),
  }),
});
