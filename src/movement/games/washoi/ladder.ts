import { accelerate } from '../../mechanics/accelerate.ts';
import { Vector } from '../../vector.ts';
import { isFreshJump } from './jump.ts';
import { scaleLevel } from './level.ts';
import type { WashoiSimulation } from './simulation.ts';
import { stanceBox } from './stance.ts';
import { isSwimming } from './water.ts';

const climbdir = new Vector();

/** In the air a touch is enough. On the ground the keys must also point upward. */
export function findLadder(sim: WashoiSimulation): void {
  const { player } = sim;
  if (!sim.world.hasLadders) return;
  const wasOn = player.onLadder;
  sim.touchesLadder = touchesLadder(sim);
  player.onLadder = sim.touchesLadder && (!player.onGround || (climbWish(sim) > 0 && climbdir.z > 0.1));
  if (sim.manual && wasOn && !player.onLadder && !player.onGround) player.ladderLeftAt = player.clock;
}

function touchesLadder(sim: WashoiSimulation): boolean {
  const { world, player, settings } = sim;
  if (isSwimming(player) || player.since(player.ladderLeftAt) < settings.detachCooldownMs) return false;
  return world.ladderAt(stanceBox(sim), player.origin) !== undefined;
}

/** Points `climbdir` where the keys ask to go, and returns the share of `climbSpeed` asked for. Duck climbs down. */
function climbWish({ view, keys, input, settings }: WashoiSimulation): number {
  climbdir.copy(view.forward).scale(keys.forward).addScaled(view.right, keys.side);
  scaleLevel(climbdir, settings.lateralScale);
  if (input.duck) climbdir.z -= 1;
  return Math.min(1, climbdir.normalize());
}

export function climb(sim: WashoiSimulation): void {
  const { settings, dt } = sim;
  const { velocity } = sim.player;
  velocity.scale(velocity.length() < 1 ? 0 : Math.max(0, 1 - settings.ladderFriction * dt));
  sim.onStage?.('friction');
  const wishspeed = settings.climbSpeed * climbWish(sim);
  accelerate(velocity, climbdir, wishspeed, settings.ladderAcceleration * wishspeed * dt);
}

/** A jump off a ladder goes straight up, with no push away, so a player who does not steer is caught again. */
export function jumpOffLadder(sim: WashoiSimulation): void {
  const { player, settings } = sim;
  if (!isFreshJump(sim) || player.waterJumping) return;
  player.velocity.z = settings.detachUp;
  player.onLadder = false;
  player.onGround = false;
  player.ladderLeftAt = player.clock;
}
