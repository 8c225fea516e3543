import type { Vector } from '../../vector.ts';

/** Rounds the velocity to whole numbers after every frame. That is why the frame rate changes gravity and strafing. */
export function snap(velocity: Vector): void {
  velocity.set(roundHalfEven(velocity.x), roundHalfEven(velocity.y), roundHalfEven(velocity.z));
}

/** A number this large has no bits left for a fraction, so adding it makes the processor round, halves to even. */
const ROUNDER = 2 ** 52 + 2 ** 51;

export function roundHalfEven(value: number): number {
  return value + ROUNDER - ROUNDER;
}

export function truncate(vector: Vector): Vector {
  return vector.set(Math.trunc(vector.x), Math.trunc(vector.y), Math.trunc(vector.z));
}

const STEPS_PER_TURN = 65536;
const STEEPEST_PITCH = (16000 * 360) / STEPS_PER_TURN;

/** A command carries its angles as signed 16-bit numbers. */
export function quantizeAngle(degrees: number): number {
  const steps = (((degrees * STEPS_PER_TURN) / 360) << 16) >> 16;
  return steps * (360 / STEPS_PER_TURN);
}

export function quantizePitch(degrees: number): number {
  return Math.max(-STEEPEST_PITCH, Math.min(STEEPEST_PITCH, quantizeAngle(degrees)));
}
