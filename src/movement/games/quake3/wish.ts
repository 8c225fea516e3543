import { FULL_MOVE } from './facts.ts';
import type { Quake3Simulation } from './simulation.ts';

/** Makes a diagonal no faster than one key. Jump and duck count as keys too, so holding one weakens the others. */
export function inputScale({ input, up, settings }: Quake3Simulation): number {
  const { forward, side } = input;
  const strongest = Math.max(Math.abs(forward), Math.abs(side), Math.abs(up));
  if (strongest === 0) return 0;
  return (settings.maxSpeed * strongest) / (FULL_MOVE * Math.sqrt(forward * forward + side * side + up * up));
}
