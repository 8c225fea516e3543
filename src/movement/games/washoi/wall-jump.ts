import { RADIANS_PER_DEGREE } from '../../input.ts';
import { Vector } from '../../vector.ts';
import { Hull, POINT } from '../../world/hull.ts';
import { isLedgeDelayOver } from './ledge.ts';
import { scaleLevel, turnLevel } from './level.ts';
import type { WashoiSimulation } from './simulation.ts';

const PROBE = new Hull(4, { bottom: -12, top: 20 });
const PROBE_ANGLES = [0, 22.5, -22.5, 45, -45, 90, -90, 180];
/** A wall must also be met by a probe this much higher. */
const UPPER_PROBE = 22;
/** How long after last being high enough a falling player may still jump. */
const GRACE_MSEC = 100;
/** A rebound slower than this gets a push away from the wall. */
const WEAK_REBOUND = 100;
const PUSH_OFF = 200;

const ahead = new Vector();
const direction = new Vector();
const upper = new Vector();

/** Stores the position and velocity of the press. The rest of this tick still plays. */
export function tryWallJump(sim: WashoiSimulation): void {
  const { player, input, settings } = sim;
  if (isHighEnough(sim)) player.highEnoughAt = player.clock;
  if (!input.jump || !mayWallJump(sim) || !findWall(sim)) return;
  player.anchor.copy(player.origin);
  player.arrival.copy(player.velocity);
  player.chargedAt = player.clock;
  if (settings.wallJumpChargeTime > 0) player.wallCharging = true;
  else launchFromWall(sim, 1);
}

function isHighEnough({ solids, hull, player, settings }: WashoiSimulation): boolean {
  return !solids.traceVertical(POINT, player.origin, hull.bottom - settings.wallJumpMinHeight).hitFloor();
}

function mayWallJump({ player, settings }: WashoiSimulation): boolean {
  return (
    player.wallJumpArmed &&
    !player.sliding &&
    player.since(player.highEnoughAt) < GRACE_MSEC &&
    player.since(player.wallJumpedAt) >= settings.wallJumpCooldown * 1000 &&
    isLedgeDelayOver(player)
  );
}

/** Feels around, starting where the keys point, for a tall and upright wall that the player is not leaving. */
function findWall({ solids, player, keys, view, settings }: WashoiSimulation): boolean {
  const { origin, velocity } = player;
  if (keys.any) ahead.copy(keys.wishdir);
  else if (ahead.set(velocity.x, velocity.y, 0).normalize() <= 1) ahead.copy(view.heading);
  for (const angle of PROBE_ANGLES) {
    turnLevel(direction.copy(ahead), angle * RADIANS_PER_DEGREE);
    const { normal } = solids.traceAlong(PROBE, origin, direction, settings.wallJumpReach);
    if (normal.isZero() || Math.abs(normal.z) > 0.3 || velocity.dot(normal) > 5) continue;
    if (solids.traceAlong(PROBE, upper.above(origin, UPPER_PROBE), direction, settings.wallJumpReach).fraction === 1)
      continue;
    player.wallNormal = normal;
    return true;
  }
  return false;
}

/**
 * A wall charge freezes the player. Under the code's rules it launches by itself and always boosts; under the manual's
 * it waits, and waiting earns the boost.
 */
export function holdWall(sim: WashoiSimulation): boolean {
  const { player, input, settings, manual } = sim;
  if (!player.wallCharging) return false;
  if (sim.solids.fits(sim.hull, player.anchor)) player.origin.copy(player.anchor);
  player.velocity.set(0, 0, 0);
  player.onGround = false;
  const full = player.since(player.chargedAt) >= settings.wallJumpChargeTime * 1000;
  if (!input.jump || (full && !manual)) launchFromWall(sim, full || !manual ? settings.wallJumpBoost : 1);
  return true;
}

/** Reflects the velocity of the press. The boost raises the jump and the push, but not the reflection. */
function launchFromWall(sim: WashoiSimulation, boost: number): void {
  const { player, settings } = sim;
  const { velocity, arrival, wallNormal } = player;
  velocity.copy(arrival).addScaled(wallNormal, -2 * arrival.dot(wallNormal));
  scaleLevel(velocity, settings.wallJumpBounce);
  if (velocity.horizontalLength() < WEAK_REBOUND) {
    velocity.addScaled(wallNormal, (PUSH_OFF * boost) / wallNormal.horizontalLength());
  }
  if (sim.manual) aimLaunch(sim);
  velocity.z = settings.wallJumpHeight * boost;
  player.wallCharging = false;
  player.wallJumpArmed = false;
  player.wallJumpedAt = player.clock;
}

/** By the manual the launch goes where the player looks, unless that is into the wall. */
function aimLaunch({ player: { velocity, wallNormal }, view: { heading } }: WashoiSimulation): void {
  const speed = velocity.horizontalLength();
  if (heading.dot(wallNormal) >= -0.001) velocity.copy(heading).scale(speed);
}
