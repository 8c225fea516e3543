import { friction } from '../../mechanics/friction.ts';
import type { WashoiSimulation } from './simulation.ts';

/** Friction, with a dead stop below a speed of 1. */
export function drag({ player: { velocity }, settings, dt }: WashoiSimulation, rate: number): void {
  if (velocity.dot(velocity) < 1) velocity.set(0, 0, 0);
  else friction(velocity, rate, settings.stopSpeed, dt);
}

export function levelDrag(sim: WashoiSimulation, rate: number): void {
  const { velocity } = sim.player;
  const rise = velocity.z;
  velocity.z = 0;
  drag(sim, rate);
  velocity.z = rise;
}
