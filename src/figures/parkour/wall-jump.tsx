import { greatest } from 'd3-array';
import { fixed } from '../../drawing/format.ts';
import { withTimeline } from '../../drawing/side-scene.tsx';
import { keyStrip, type Strip, Timeline } from '../../drawing/timeline.tsx';
import { washoi } from '../../movement/games/index.ts';
import { columnOf, frameAt } from '../../recording/recording.ts';
import { washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { type WallRun, wallRun } from './parts/wall-run.ts';
import { WallScene } from './parts/wall-scene.tsx';

const { wallJumpHeight, wallJumpMinHeight, wallJumpBounce, wallJumpBoost, wallJumpCooldown } = washoi.defaults;
const TICKS = { unit: 'frames', step: 1, whole: true };

function verdictOf({ recording, arrival, launch }: WallRun, manual: boolean): string {
  const held = recording.frames.filter(({ index, command }) => index > arrival.index && command.jump);
  if (!launch)
    return held.every(({ index }) => frameAt(recording, index - 1).feet < wallJumpMinHeight)
      ? `Too low: your feet must be ${wallJumpMinHeight} u above the floor.`
      : 'Too far from the wall while jump was down.';
  const speeds = `in at ${fixed(arrival.speed)} u/s, out at ${fixed(launch.speed)}, and ${fixed(launch.vz)} upward`;
  if (!manual) return `Bounced like a ball: ${speeds}.`;
  return launch.vz > wallJumpHeight ? `Fully charged: ${speeds}.` : `Not fully charged: ${speeds}.`;
}

export default defineFigure({
  title: 'A wall jump gives back more speed than you brought',
  caption: 'Dots follow the feet. The arrows on the floor are the speeds before and after the wall.',
  games: [washoi],
  params: {
    approach: slider({
      label: 'Angle to the wall',
      unit: '°',
      min: 0,
      max: 90,
      step: 1,
      default: 35,
      tone: 'velocity',
    }),
    hold: slider({ label: 'Jump held for', ...TICKS, min: 1, max: 40, default: 30, tone: 'in-duck', inSettings: true }),
    rules: washoiRules(),
    look: slider({
      label: 'Look away from the wall by',
      unit: '°',
      min: -30,
      max: 120,
      step: 1,
      default: 75,
      tone: 'wish',
      inSettings: true,
    }),
    speed: slider({
      label: 'Speed',
      unit: 'u/s',
      min: 0,
      max: 420,
      limits: [0, 1500],
      step: 10,
      default: 300,
      inSettings: true,
    }),
    gap: slider({ label: 'Gap at the press', unit: 'u', min: -6, max: 14, step: 0.5, default: 4, inSettings: true }),
    press: slider({ label: 'Press after take-off', ...TICKS, min: 8, max: 40, default: 30, inSettings: true }),
  },
  height: { wide: 420, narrow: 370 },

  compute({ rules, ...attempt }) {
    const run = wallRun(attempt, rules);
    const { recording, arrival, stuck, launch } = run;
    const apex = greatest(recording.frames, ({ z }) => z) ?? arrival;
    return {
      recording,
      run,
      focus: launch ? apex.index : arrival.index + 1,
      results: {
        jumped: !!launch,
        feet: arrival.feet,
        arrival: arrival.speed,
        speed: launch?.speed ?? 0,
        away: -(launch?.vx ?? 0),
        along: launch?.vy ?? 0,
        up: launch?.vz ?? 0,
        rise: launch ? apex.z - launch.z : 0,
        frozen: launch && stuck ? launch.index - stuck.index : 0,
        bounce: wallJumpBounce,
        boost: wallJumpBoost,
        minHeight: wallJumpMinHeight,
        cooldown: wallJumpCooldown,
      },
      headline: {
        label: launch ? 'speed off the wall' : 'speed',
        value: `${fixed((launch ?? arrival).speed)} u/s`,
        success: !!launch,
        verdict: verdictOf(run, rules === 'manual'),
      },
    };
  },

  draw({ recording, run }, { box, now }, { approach, look }) {
    const [stage, strips] = withTimeline(box, 2);
    const charge: Strip = {
      name: 'wall',
      cell: (frame) => columnOf(recording, frame, 'wallCharging') > 0 && { text: 'frozen', tone: 'in-duck' },
    };
    const tone = charge.cell(frameAt(recording, now)) ? 'in-duck' : 'standing';
    return (
      <>
        <WallScene box={stage} {...{ run, now, tone, approach, look }} />
        <Timeline box={strips} recording={recording} now={now} strips={[keyStrip('jump'), charge]} />
      </>
    );
  },
});
