import { count, fixed } from '../../drawing/format.ts';
import { pointIn, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { cpm, vq3 } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { holdKeys } from '../../techniques/hands.ts';
import { hopping, leapingFirst, timedJumps } from '../../techniques/hop.ts';
import { STRAFE_STYLES } from '../../techniques/strafe-styles.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { CloseUp } from './parts/close-up.tsx';
import { HopLane } from './parts/hop-lane.tsx';
import { MSEC, moving, playHops, styledRun } from './parts/runs.ts';

export default defineFigure({
  title: 'Every hop is faster than the last',
  caption:
    'Both players hold forward and jump as they land. One adds a side key and looks slightly off course. The tracks are squeezed to fit.',
  params: {
    hops: slider({ label: 'Hops', unit: '', min: 1, max: 8, limits: [1, 20], step: 1, whole: true, default: 3 }),
    game: gameSwitch(vq3, cpm),
  },
  height: { wide: 390, narrow: 460 },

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
    const [above, lanes] = splitRows(box, -210, 6);
    const [left, right] = panels(above, [1, { weight: 1, stacked: 1.44 }]);
    const [upper, lower] = splitRows(lanes, lanes.height / 2);
    const length = Math.max(1100, frameAt(recording, Infinity).x);
    return (
      <>
        <CloseUp box={left} recording={plain} now={now} />
        <CloseUp box={right} recording={recording} now={now} tone="gain" />
        <Label text="forward alone" at={pointIn(left, 1, 0)} side="below-left" gap={10} tone="standing" />
        <Label text="strafe jumping" at={pointIn(right, 1, 0)} side="below-left" gap={10} tone="gain" />
        <HopLane box={upper} recording={plain} now={now} length={length} name="forward alone" tone="standing" />
        <HopLane box={lower} recording={recording} now={now} length={length} name="strafe jumping" tone="gain" />
      </>
    );
  },

  table: ({ recording, plain }) => comparisonTable({ 'strafe jumping': recording, 'forward alone': plain }),
});
