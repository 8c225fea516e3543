import { DEGREE } from '../../../drawing/geometry.ts';
import { washoi } from '../../../movement/games/index.ts';
import { type Rules, TICK_MSEC } from '../../../movement/games/washoi/facts.ts';
import type { Start } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { columnOf, frameAt, type Recording } from '../../../recording/recording.ts';
import { block, FAR, FLOOR, resting } from '../../../techniques/course.ts';
import { TICK } from './rules.ts';

const LAST_TICK = 135;

export interface WallJump {
  /** Degrees between the path and the wall. */
  approach: number;
  speed: number;
  hold: number;
  /** Degrees from along the wall to away from it. */
  look: number;
  /** How far the body is from the wall at the press. Below zero, the wall has already stopped it. */
  gap: number;
  /** The tick of the press, counting the take-off as 1. */
  press: number;
}

export interface WallRun {
  recording: Recording;
  /** The last tick before the press. */
  arrival: Frame;
  /** The first tick of the charge, and the one that ends it. */
  stuck: Frame | undefined;
  launch: Frame | undefined;
}

/** Jumps towards a wall at x = 0, lets go of the key, and presses it again. No direction key is held. */
export function wallRun({ approach, speed, hold, look, gap, press }: WallJump, rules: Rules): WallRun {
  const [vx, vy] = [speed * Math.sin(approach * DEGREE), speed * Math.cos(approach * DEGREE)];
  const lead = ((press - 1) * TICK_MSEC) / 1000;
  const x = -washoi.body.halfWidth - Math.max(washoi.restGap, gap + vx * lead);
  const [, , z] = resting(washoi).origin;
  const world = [FLOOR, block([0, FAR], [-1024, FAR])];
  const start: Start = { origin: [x, -vy * lead, z], velocity: [vx, vy, 0] };
  const recorder = new Recorder(washoi, { settings: { rules }, world, start });
  const flying = { ...TICK, yaw: 90 - approach };
  const looking = { ...TICK, yaw: 90 + look };
  recorder.step({ ...flying, jump: true });
  recorder.play(press - 2, flying);
  recorder.play(hold, { ...looking, jump: true });
  recorder.play(LAST_TICK - recorder.last.index, looking);

  const { recording } = recorder;
  const charging = recording.frames.filter((frame) => columnOf(recording, frame, 'wallCharging'));
  const last = charging.at(-1);
  return {
    recording,
    arrival: frameAt(recording, press - 1),
    stuck: charging[0],
    launch: last && frameAt(recording, last.index + 1),
  };
}
