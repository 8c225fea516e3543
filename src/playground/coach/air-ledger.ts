import type { Simulation } from '../../movement/game.ts';
import type { Command } from '../../movement/run.ts';
import { headingOf, wishYawOf, wrapAngle } from '../../techniques/hands.ts';
import { bestAngle, nextPush, speedAfter } from '../../techniques/push.ts';

export type AirFault = 'no-strafe' | 'slow-turn' | 'fast-turn' | 'collision';

/** What one frame in the air should come to. */
export interface Forecast {
  before: number;
  /** The speed after the frame: with the player's command, and with the best one. */
  expected: number;
  ideal: number;
  fault: AirFault;
}

/** Rounding and air control move the speed less than this from its forecast. */
const COLLISION_LOSS = 12;

export function forecast(sim: Simulation, command: Command): Forecast {
  const { game } = sim;
  const push = sim.previewPush(command);
  const idealPush = nextPush({ game, msec: command.msec, keys: game.air.strafeKeys }, sim, command);
  const angle = Math.abs(wrapAngle((wishYawOf(command) ?? 0) - headingOf(sim)));
  const turn = angle < bestAngle(push) ? 'slow-turn' : 'fast-turn';
  return {
    before: push.speed,
    expected: Math.hypot(...push.after),
    ideal: speedAfter(idealPush, bestAngle(idealPush)),
    fault: command.side ? turn : 'no-strafe',
  };
}

/** Adds up the speed that a flight failed to gain, by the fault that caused it on each frame. */
export class AirLedger {
  /** The gain missed through each fault. It is in squared speed, which strafing raises at a steady rate. */
  readonly missed: Record<AirFault, number> = { 'no-strafe': 0, 'slow-turn': 0, 'fast-turn': 0, collision: 0 };
  readonly frames: Record<AirFault, number> = { 'no-strafe': 0, 'slow-turn': 0, 'fast-turn': 0, collision: 0 };
  possible = 0;

  book({ before, expected, ideal, fault }: Forecast, speed: number): void {
    const collided = speed < expected - COLLISION_LOSS;
    if (collided) this.missed.collision += expected ** 2 - speed ** 2;
    // Quake III's rounding may take a little from a well-aimed push, which is no fault of the aim.
    const missed = Math.max(0, ideal ** 2 - Math.max(expected, speed) ** 2);
    this.missed[fault] += missed;
    if (missed > (ideal ** 2 - before ** 2) / 10) this.frames[fault]++;
    this.possible += ideal ** 2 - before ** 2;
  }
}
