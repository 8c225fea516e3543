import { type Demo, type DemoFrame, follows, holds, LONGEST_MOVE, settingOf, speedOf } from '../demo.ts';

/** A stretch of a demo in the air. */
export interface DemoFlight {
  cause: 'jump' | 'ducktap' | 'fall';
  /** The first frame in the air, and the first on the ground again. */
  takeOff: number;
  landing: number;
  /** It holds every frame, each once. */
  whole: boolean;
  /** The flight met a ladder or, in a replay, water. */
  climbed: boolean;
  /** The player died, was teleported, or is missing for too long. */
  broken: boolean;
}

/** In a replay, a longer move in 1/128 of a second is a teleport. */
const LONGEST_TICK_MOVE = 32;
/** In a demo that lacks frames, a flight is given up after a gap of this many seconds, or a move at this speed. */
const [LONGEST_GAP, FASTEST] = [0.3, 3500];
/** There the press of jump is often lost too, so rising this fast counts as a jump. */
const JUMP_RISE = 140;
/** A ducktap lifts the origin 18 units, less what it falls in one frame. */
const LEAST_TAP_LIFT = 12;
/** Jumping off a ladder sets the speed to 270. */
const LADDER_PUSH = { leastSpeed: 220, leastChange: 100 };

function causeOf(demo: Demo, frame: DemoFrame, before: DemoFrame): DemoFlight['cause'] {
  const lift = frame.origin[2] - before.origin[2];
  const rises = demo.format === 'gokz' ? lift > 0 : frame.velocity[2] > 0;
  if (rises && holds(frame, 'jump') && !holds(before, 'jump')) return 'jump';
  if (!demo.complete && frame.velocity[2] > JUMP_RISE) return 'jump';
  return before.inDuck && !rises && lift > LEAST_TAP_LIFT ? 'ducktap' : 'fall';
}

function breaks(demo: Demo, frame: DemoFrame, before: DemoFrame): boolean {
  if (!frame.alive || !before.alive || frame.map !== before.map) return true;
  const [[x, y, z], [x0, y0, z0]] = [frame.origin, before.origin];
  const step = Math.sqrt((x - x0) ** 2 + (y - y0) ** 2 + (z - z0) ** 2);
  if (demo.format === 'gokz') return step > (LONGEST_TICK_MOVE * frame.msec * 128) / 1000;
  if (follows(frame, before)) return step > LONGEST_MOVE;
  const seconds = frame.time - before.time;
  return demo.complete || seconds > LONGEST_GAP || step > Math.max(LONGEST_MOVE, FASTEST * seconds);
}

/** Whether gravity did not act on a frame in the air. */
function isWeightless(demo: Demo, frame: DemoFrame, before: DemoFrame): boolean {
  const seconds = frame.msec / 1000;
  const pull = settingOf(demo, frame, 'gravity') * seconds;
  if (Math.abs(frame.velocity[2] - before.velocity[2]) >= pull / 2) return false;
  if (demo.format === 'gokz') return true;
  // A surfer can hold their height too, but gravity still makes their velocity lag behind their move.
  const lag = frame.origin[2] - before.origin[2] - frame.velocity[2] * seconds;
  return frame.waterLevel < 2 && (!follows(frame, before) || Math.abs(lag) < (pull * seconds) / 4 + 1 / 128);
}

/** Whether the player met a ladder with jump down, which throws them straight back off it. */
function leapsOffLadder(demo: Demo, frame: DemoFrame, before: DemoFrame): boolean {
  const [[vx, vy, vz], [vx0, vy0]] = [frame.velocity, before.velocity];
  if (Math.abs(vz + (settingOf(demo, frame, 'gravity') * frame.msec) / 1000) > 0.3 || !holds(frame, 'jump'))
    return false;
  return speedOf(frame) > LADDER_PUSH.leastSpeed && Math.hypot(vx - vx0, vy - vy0) > LADDER_PUSH.leastChange;
}

/** Every flight that leaves the ground and comes back to it, in order. */
export function flightsIn(demo: Demo): DemoFlight[] {
  const { frames } = demo;
  const flights: DemoFlight[] = [];
  let open: DemoFlight | undefined;
  let weightless = 0;
  for (let index = 1; index < frames.length; index++) {
    const [before, frame] = [frames[index - 1] as DemoFrame, frames[index] as DemoFrame];
    const inAir = !before.onGround && !frame.onGround;
    // A hop's few frames on the ground may all be among the missing ones.
    const bounces = inAir && !follows(frame, before) && before.velocity[2] < 0 && frame.velocity[2] > JUMP_RISE;
    if (open && bounces) flights.push({ ...open, landing: index - 1, whole: false });
    if (bounces || (before.onGround && !frame.onGround)) {
      const cause = causeOf(demo, frame, before);
      open = { cause, takeOff: index, landing: index, whole: true, climbed: false, broken: false };
      weightless = 0;
    }
    if (!open) continue;
    open.whole &&= follows(frame, before);
    open.broken ||= breaks(demo, frame, before);
    if (inAir && index > open.takeOff + 1) weightless = isWeightless(demo, frame, before) ? weightless + 1 : 0;
    open.climbed ||= weightless >= 2 || (inAir && leapsOffLadder(demo, frame, before));
    if (!frame.onGround) continue;
    flights.push({ ...open, landing: index });
    open = undefined;
  }
  return flights;
}
