import type { Vector } from '../vector.ts';

/** Takes a share of the speed. Below `stopSpeed` it takes a fixed amount instead, so that the player comes to rest. */
export function friction(velocity: Vector, rate: number, stopSpeed: number, dt: number): void {
  const speed = velocity.length();
  if (speed < 0.1) return;
  const loss = Math.max(speed, stopSpeed) * rate * dt;
  slowDown(velocity, speed, loss);
}

/** Takes `loss` from a speed, down to zero at most, and keeps the direction. */
export function slowDown(velocity: Vector, speed: number, loss: number): void {
  velocity.scale(Math.max(0, speed - loss) / speed);
}
