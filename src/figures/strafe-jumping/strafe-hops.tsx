import { count, fixed } from '../../drawing/format.ts';
import { splitRows } from '../../drawing/geometry.ts';
import { cpm, vq3 } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { holdKeys } from '../../techniques/hands.ts';
import { hopping, leapingFirst, timedJumps } from '../../techniques/hop.ts';
import { STRAFE_STYLES } from '../../techniques/strafe-styles.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { HopLane } from './parts/hop-lane.tsx';
import { MSEC, moving, playHops, styledRun } from './parts/runs.ts';

export default defineFigure({
  title: 'Add a side key and look aside, and every hop is faster',
  caption:
    'Both players jump as they land. The numbers are their speeds at each landing, and the tracks are squeezed to fit.',
  params: {
    hops: slider({ label: 'Hops', unit: '', min: 1, max: 8, limits: [1, 20], step: 1, whole: true, default: 3 }),
    game: gameSwitch(vq3, cpm),
  },
  height: { wide: 370, narrow: 340 },

  compute({ game, hops }) {
    const limit = game.defaults.maxSpeed;
    const recording = styledRun(game, STRAFE_STYLES['single-beat'], limit, hops);
    const forward = hopping(leapingFirst(timedJumps()), (_, keys) =>
      holdKeys({ game, msec: MSEC, keys: 'forward' }, 1, 0, keys),
    );
    const plain = playHops(moving(game, limit), forward, hops);
    const [end, plainEnd] = [frameAt(recording, Infinity), frameAt(plain, Infinity)];
    return {
      recording,
      plain,
      focus: end.index,
      results: { limit, speed: end.speed, plainSpeed: plainEnd.speed, lead: end.x - plainEnd.x },
      headline: {
        label: `after ${count(hops, 'hop')}`,
        value: `${fixed(end.speed)} u/s`,
        tone: 'velocity',
        verdict: `Forward alone stays at ${fixed(plainEnd.speed)} u/s in ${game.name}. The strafe jumper ends ${fixed(end.x - plainEnd.x)} u ahead.`,
      },
    };
  },

  draw({ recording, plain }, { box, now }) {
    const [upper, lower] = splitRows(box, box.height / 2);
    const length = Math.max(1100, frameAt(recording, Infinity).x);
    return (
      <>
        <HopLane box={upper} recording={plain} now={now} length={length} name="Forward alone" tone="standing" />
        <HopLane box={lower} recording={recording} now={now} length={length} name="Strafe jumping" tone="gain" />
      </>
    );
  },

  table: ({ recording, plain }) => comparisonTable({ 'strafe jumping': recording, 'forward alone': plain }),
});
