import { accelerate } from '../../mechanics/accelerate.ts';
import { duckShare } from './duck.ts';
import { DUCK_SHARE, WALK_SHARE } from './facts.ts';
import type { CsgoSimulation } from './mechanics.ts';
import { freshness } from './stamina.ts';

const KNIFE_SPEED = 250;
/** Walking lowers the limit only for a player who is already within this of the walking speed. */
const WALK_MARGIN = 25;
/** A walker's push fades out over this much speed. */
const TAPER = 5;

/** The limit shortens the wish as well, so stamina and walking also weaken the push in the air. */
export function limitSpeed(sim: CsgoSimulation, ducking: boolean): void {
  const { maxSpeed } = sim.rules;
  const { velocity, duckAmount } = sim.player;
  const walking = sim.input.walk && !ducking && duckAmount === 0;
  const slow = walking && velocity.dot(velocity) < (WALK_SHARE * maxSpeed + WALK_MARGIN) ** 2;
  const fresh = freshness(sim);
  sim.setTopSpeed(maxSpeed * (slow ? WALK_SHARE : 1) * fresh * fresh);
}

/** Every tick on the ground ends at the limit or below it, so there is no prestrafe. */
export function groundPush(sim: CsgoSimulation, ducking: boolean): void {
  const { player, wish } = sim;
  const limit = wish.strength * sim.keyScale;
  const size = limit > 0 ? sim.rules.accelerate * pushSpeed(sim, ducking) * sim.dt : 0;
  sim.onPush?.(limit, size);
  accelerate(player.velocity, wish.direction, limit, size);
  player.velocity.shorten(sim.topSpeed * duckShare(sim));
  sim.onStage?.('accelerate');
}

/** The speed that sizes the push on the ground. Other games use the wish speed. */
function pushSpeed({ player, input, wish, settings }: CsgoSimulation, ducking: boolean): number {
  const full = Math.max(KNIFE_SPEED, settings.maxSpeed);
  if (ducking || player.duckAmount > 0) return DUCK_SHARE * full;
  const running = settings.weaponAcceleration ? settings.maxSpeed : full;
  if (!input.walk) return running;
  const taper = (WALK_SHARE * running - player.velocity.dot(wish.direction)) / TAPER;
  return Math.min(WALK_SHARE * full, running) * Math.max(0, Math.min(1, taper));
}
