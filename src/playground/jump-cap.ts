import type { MyGame } from '../my-game/my-game.ts';
import { FLOOR, resting } from '../techniques/course.ts';

/** The speed of the trial jump: above any cap, and below any game's limit on velocity. */
const TRIAL_SPEED = 1900;

export interface JumpCap {
  above: number;
  /** A faster jump ends up slower than one made at the cap. Otherwise it only loses its excess. */
  punishes: boolean;
}

/** The speed above which a jump is cut. Settings and classes move it or remove it, so it is found by jumping. */
export function jumpCap({ game, msec, settings }: MyGame): JumpCap | undefined {
  const { cap } = game.jump;
  if (!cap) return undefined;
  const sim = game.start({ settings, world: [FLOOR], start: resting(game) });
  sim.step({ msec });
  sim.player.velocity.x = TRIAL_SPEED;
  sim.step({ msec, jump: true });
  const left = sim.player.velocity.x;
  if (left > TRIAL_SPEED - 1) return undefined;
  return { above: Math.round((left * cap.above) / cap.leaves), punishes: cap.leaves < cap.above };
}
