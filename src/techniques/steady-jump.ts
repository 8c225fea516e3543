import { greatest, range } from 'd3-array';
import type { Game, Simulation } from '../movement/game.ts';
import type { Command, Settings, Setup } from '../movement/run.ts';
import { FLOOR, resting } from './course.ts';
import { circling, steadyMouse } from './strafe.ts';

/** One running jump, with a side key held and the mouse turning at a steady rate. */
export interface SteadyJump {
  game: Game;
  msec: number;
  settings: Settings;
  speed: number;
}

/** Under very low gravity, a jump is followed only this far. */
const LONGEST_MSEC = 2000;

export function steadySetup({ game, settings, speed }: SteadyJump): Setup {
  return { settings, world: [FLOOR], start: resting(game, { speed }) };
}

/** Plays the jump through `step`, at `rate` degrees a second, and gives the speed at its end. */
export function flySteadily(
  { game, msec }: SteadyJump,
  rate: number,
  sim: Simulation,
  step = (command: Command): unknown => sim.step(command),
): number {
  const pilot = steadyMouse({ game, msec, keys: 'side' }, circling(), rate);
  step(pilot(sim, { jump: true }));
  const speed = (): number => Math.hypot(sim.player.velocity.x, sim.player.velocity.y);
  let before = speed();
  for (let time = msec; !sim.player.onGround && time < LONGEST_MSEC; time += msec) {
    before = speed();
    step(pilot(sim));
  }
  // A jump that ducks by itself lands as the legs stretch, so its last frame has already met friction.
  return game.jump.ducks ? before : speed();
}

/** The steady turn that gains most, to the nearest 10 degrees a second. */
export function bestSteadyRate(jump: SteadyJump): number {
  const bestOf = (rates: number[]): number =>
    greatest(rates, (rate) => flySteadily(jump, rate, jump.game.start(steadySetup(jump)))) ?? 0;
  const rough = bestOf(range(50, 1000, 80));
  return bestOf(range(Math.max(10, rough - 70), rough + 80, 10));
}
