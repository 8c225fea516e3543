import { mean, sum } from 'd3-array';
import { fixed } from '../../drawing/format.ts';
import { vq3 } from '../../movement/games/index.ts';
import { WEAPONS } from '../../movement/games/quake3/facts.ts';
import { apexOf } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { CLIMB_PARAMS, climb, FRAMES } from './parts/plasma-run.ts';
import { PlasmaClimb } from './parts/plasma-wall.tsx';
import { heightOf, shotsOf } from './parts/shots.ts';

/** A player who ends this far below their highest point has stopped climbing. */
const STALLED_DROP = 10;

export default defineFigure({
  title: 'Ten small blasts a second carry you up a wall',
  caption: 'The whole climb, and the player up close. Each ball pushes you up and a little away. Drag the aim.',
  games: [vq3],
  params: { ...CLIMB_PARAMS, jump: { ...CLIMB_PARAMS.jump, inSettings: true } },
  height: { wide: 410, narrow: 400 },

  compute(values) {
    const recording = climb(values);
    const shots = shotsOf(recording);
    const apex = apexOf(recording.frames);
    const height = heightOf(apex);
    const hits = shots.flatMap(({ blast }) => (blast?.strength ? blast : []));
    const climbs = frameAt(recording, FRAMES).feet > apex.feet - STALLED_DROP;
    const push = mean(hits, ({ strength }) => strength) ?? 0;
    const damage = sum(shots, ({ blast }) => blast?.damage);
    const firstWeak = shots.find(({ blast }) => blast && blast.strength < (hits[0]?.strength ?? 0) * 0.85)?.blast;
    const below = firstWeak && firstWeak.at[1] < firstWeak.frame.feet;
    const cause = below ? 'The balls burst too far below your feet' : 'The blasts push you too far from the wall';
    const failure = values.forward ? cause : 'Nothing brings you back to the wall';
    return {
      recording,
      shots,
      apex,
      focus: (climbs ? hits.at(-5) : firstWeak)?.frame.index ?? apex.index,
      results: {
        height,
        climbs,
        push,
        damage,
        each: hits[0]?.damage ?? 0,
        radius: WEAPONS.plasma.radius,
        seconds: frameAt(recording, FRAMES).time,
      },
      headline: {
        label: 'height',
        value: `${fixed(height)} u`,
        success: climbs,
        verdict: climbs
          ? `${hits.length} blasts lift you, and cost ${damage} health${damage < 100 ? '' : ', so bring extra'}.`
          : `${failure}, so the climb stalls.`,
      },
    };
  },

  draw: ({ recording, shots, apex }, { box, now }) => <PlasmaClimb {...{ box, recording, shots, apex, now }} />,
});
