import type { Command, Start } from '../movement/run.ts';
import { type DemoFrame, holds } from './demo.ts';

const STEPS_PER_TURN = 65536;
const SPEED_STEP = 1 / 8;

/** An angle as it reaches the server, in 16 bits. */
export function networkAngle(degrees: number): number {
  const angle = ((Math.trunc((degrees * STEPS_PER_TURN) / 360) & (STEPS_PER_TURN - 1)) * 360) / STEPS_PER_TURN;
  return angle > 180 ? angle - 360 : angle;
}

/** The share of the last frame's view punch that is left on this one. */
function punchLeft({ punch }: DemoFrame, msec: number): number {
  const length = Math.hypot(...punch);
  return length && Math.max(0, length - ((10 + length / 2) * msec) / 1000) / length;
}

/** A frame's command as a GoldSrc server played it: rounded by the network, and steered by any view punch. */
export function commandOf(frame: DemoFrame, before: DemoFrame): Command {
  const punch = punchLeft(before, frame.msec);
  const command: Command = { msec: frame.msec, yaw: networkAngle(frame.yaw) + punch * before.punch[1] };
  const pitch = networkAngle(frame.pitch) + punch * before.punch[0];
  if (pitch !== 0) command.pitch = pitch;
  for (const move of ['forward', 'side', 'up'] as const) {
    if (Math.abs(frame[move]) >= 1) command[move] = Math.trunc(frame[move]);
  }
  for (const button of ['jump', 'duck', 'use'] as const) if (holds(frame, button)) command[button] = true;
  return command;
}

/**
 * The state after a GoldSrc frame, from which the core plays the next one's command under this frame's `settings`.
 * The network cut the velocity towards zero, so `restored` of a step is put back. A half is never far wrong.
 */
export function startOf(frame: DemoFrame, restored = 1 / 2): Start {
  const { origin, ducked, onGround, inDuck, duckTimer, stamina, viewZ, waterLevel } = frame;
  const along = (axis: 0 | 1 | 2): number =>
    frame.velocity[axis] + Math.sign(frame.velocity[axis]) * restored * SPEED_STEP;
  const held = { jumpHeld: holds(frame, 'jump'), duckHeld: holds(frame, 'duck') };
  const state = { onGround, inDuck, duckTimer, stamina, viewZ, waterLevel, ...held };
  return { origin, velocity: [along(0), along(1), along(2)], ducked, state };
}
