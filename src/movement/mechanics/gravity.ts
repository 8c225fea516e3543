import type { Vector } from '../vector.ts';

interface Fall {
  readonly gravity: number;
  readonly maxVelocity: number;
}

/** Half a frame of gravity. One half before the move and one after keep a jump on a true parabola. */
export function halfGravity(velocity: Vector, settings: Fall, dt: number): void {
  velocity.z -= (settings.gravity * dt) / 2;
  limitVelocity(velocity, settings.maxVelocity);
}

/** The limit holds for each axis alone, so a diagonal can be faster. */
export function limitVelocity(velocity: Vector, limit: number): void {
  if (velocity.dot(velocity) > limit * limit) velocity.clamp(limit);
}
