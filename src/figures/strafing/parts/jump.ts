import { sum } from 'd3-array';
import type { Setup } from '../../../movement/run.ts';
import { type JumpStats, jumpStats } from '../../../techniques/jump-stats.ts';
import { Recorder } from '../../../techniques/recorder.ts';
import { type Pilot, wrapAngle } from '../../../techniques/strafe.ts';
import { type Frame, frameAt, type Take } from '../../../techniques/take.ts';
import type { Air } from './air.ts';

/** More frames than any jump has. */
const LONGEST = 2000;

/** One jump, from the last frame on the ground to the landing. */
export interface Jump extends JumpStats {
  take: Take;
  frames: number;
  landing: Frame;
}

export function oneJump({ game }: Air, setup: Setup, pilot: Pilot): Jump {
  const recorder = new Recorder(game, setup);
  const { simulation, take } = recorder;
  const duck = setup.start.ducked ?? false;
  const landing = recorder.play(
    LONGEST,
    ({ index }) => pilot(simulation, { jump: index === 0, duck }),
    ({ onGround }) => onGround,
  );
  // Not found by `flightsOf`, because Quake III has not yet looked for the ground on frame 0.
  const height = Math.max(...take.frames.map(({ feet }) => feet));
  const flight = { takeOff: frameAt(take, 1), landing, frames: landing.index, time: landing.time, height };
  return { ...jumpStats(take, flight), take, frames: flight.frames, landing };
}

/** How many degrees to the left the view turned on one frame. */
export function turnOn(take: Take, { index, command }: Frame): number {
  return index < 2 ? 0 : wrapAngle((command.yaw ?? 0) - (frameAt(take, index - 1).command.yaw ?? 0));
}

/** In degrees a second, from the first command to the last. */
export function meanTurnRate(take: Take): number {
  return sum(take.frames, (frame) => turnOn(take, frame)) / (frameAt(take, Infinity).time - frameAt(take, 1).time);
}

/** The change of speed on one frame. */
export function gainOn(take: Take, { index, speed }: Frame): number {
  return speed - frameAt(take, index - 1).speed;
}
