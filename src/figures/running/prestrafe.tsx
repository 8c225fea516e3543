import { fixed } from '../../drawing/format.ts';
import { frameAt } from '../../recording/recording.ts';
import { wrapAngle } from '../../techniques/hands.ts';
import { framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { fastestAngle, groundLaw } from './parts/ground-law.ts';
import { Floor, toneAgainst } from './parts/prestrafe-floor.tsx';
import { noPrestrafeIn, prestrafeParams } from './parts/prestrafe-params.ts';
import { DURATION, extentOf, idealTurn, prestrafe, runStraight } from './parts/prestrafe-run.ts';

export default defineFigure({
  title: 'Turn as you run, and you can pass the top speed',
  caption: 'Seen from above. Forward is held while the player looks to the left of the path.',
  params: prestrafeParams(),
  restsOn: ['walls, steps and slopes'],
  height: { wide: 370, narrow: 340 },

  sweep: {
    uses: ['game', 'msec'],
    *run({ game, msec }) {
      const track = { game, msec, place: 'turn' } as const;
      const extent = extentOf(prestrafe(track, fastestAngle(groundLaw(track))).recording);
      yield 0.5;
      return { extent, ideal: idealTurn(track) };
    },
  },

  compute(values, { extent, ideal }) {
    const { game, place, angle, msec } = values;
    const law = groundLaw(values);
    const { recording, lead } = prestrafe(values, angle);
    const { speed, index, command } = frameAt(recording, Infinity);
    const rate = (wrapAngle((command.yaw ?? 0) - (frameAt(recording, index - 1).command.yaw ?? 0)) * 1000) / msec;
    const gain = speed - law.limit;
    const how = place === 'wall' ? 'With the mouse held still' : `Turning at ${fixed(rate)}° a second`;
    const verdicts = {
      gain: `${how}, the player gains ${fixed(gain)} u/s. The best turn settles at ${fixed(ideal.speed, 1)}.`,
      loss: 'Too wide: the push points so far aside that it cannot make up for friction.',
      velocity:
        angle < 10 ? 'Too straight: the keys only make up for what friction takes.' : `${how} only breaks even.`,
    };
    const tone = toneAgainst(law.limit, speed);
    return {
      recording,
      rival: place === 'wall' ? runStraight(values, index) : undefined,
      law,
      lead,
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
        value: `${fixed(speed)} u/s`,
        tone,
        success: tone === 'gain',
        verdict: (tone === 'velocity' && noPrestrafeIn(game)) || verdicts[tone],
      },
    };
  },

  draw({ recording, rival, law, lead, extent }, { box, now }, { place, msec }) {
    const marks = [0, 0.2, 0.4, 0.62].map((seconds) => lead + framesIn(seconds, msec));
    return <Floor {...{ box, extent, recording, rival, now, place, marks }} limit={law.limit} />;
  },
});
