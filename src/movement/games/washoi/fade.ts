import type { WashoiSettings } from './facts.ts';

/** Gains in the air are down to half at this speed. */
const HALF_GAIN_SPEED = 600;
/** Strafing does nothing at all once `airFade` is this low. */
export const LEAST_FADE = 0.01;

/** The share of any gain that is left at this speed: all up to `runSpeed`, none from `topSpeed`. */
export function airFade(speed: number, { runSpeed, topSpeed }: WashoiSettings): number {
  if (speed <= runSpeed) return 1;
  if (speed <= HALF_GAIN_SPEED) return 1 - (speed - runSpeed) / (HALF_GAIN_SPEED - runSpeed) / 2;
  if (speed >= topSpeed) return 0;
  const past = (speed - HALF_GAIN_SPEED) / (topSpeed - HALF_GAIN_SPEED);
  return (1 - past * past * past) / 2;
}
