import { Vector } from '../../vector.ts';
import { HANGING, NO_LEDGE, PULLING } from './facts.ts';
import { findLedge, isPathFree } from './find-ledge.ts';
import { isFreshJump } from './jump.ts';
import type { WashoiPlayer } from './player.ts';
import type { WashoiSimulation } from './simulation.ts';
import { isSwimming } from './water.ts';

/** Under the code's rules a player grabs a ledge even while rising this fast. */
const FASTEST_RISE = 200;
const LEAST_APPROACH = 50;
const HANG_MSEC = 120;
/** Duck lets go only after this much of the hang. */
const GRIP_MSEC = 50;
const RETRY_MSEC = 300;
const DROP_SPEED = 100;
const EXIT_SPEED = 50;

const goal = new Vector();

/** Returns whether a grab, new or in progress, uses up the tick. */
export function holdLedge(sim: WashoiSimulation): boolean {
  const { player } = sim;
  if (player.ledge === NO_LEDGE) return mayGrab(sim) && findLedge(sim) && grab(player);
  const jumpsOff = sim.manual && isFreshJump(sim);
  if (jumpsOff) player.wallJumpArmed = false;
  else if (player.ledge === HANGING ? hang(sim) : pull(sim)) return true;
  leaveLedge(player);
  player.velocity.z = -DROP_SPEED;
  return false;
}

export function mayGrab({ player, keys, view, settings, manual, touchesLadder }: WashoiSimulation): boolean {
  const { velocity } = player;
  if (player.onGround || velocity.z > (manual ? settings.ledgeMinFall : FASTEST_RISE)) return false;
  const approaches = keys.forward > 0 || velocity.dot(view.heading) > LEAST_APPROACH;
  return approaches && !touchesLadder && !isSwimming(player) && isLedgeDelayOver(player);
}

function grab(player: WashoiPlayer): true {
  player.ledge = HANGING;
  player.ledgeAt = player.clock;
  player.velocity.set(0, 0, 0);
  player.waterJumping = false;
  return true;
}

/** The code's rules start the pull at once, and the manual's wait for forward. Returns false if the player lets go. */
function hang({ player, input, keys, settings, manual }: WashoiSimulation): boolean {
  const age = player.since(player.ledgeAt);
  if (input.duck && age > GRIP_MSEC) return false;
  if (manual && age >= settings.ledgeTimeout * 1000) return false;
  if (age >= HANG_MSEC && (keys.forward > 0 || !manual)) {
    player.ledge = PULLING;
    player.ledgeAt = player.clock;
    player.anchor.copy(player.origin);
  }
  return true;
}

/** Pulls the player onto the ledge for one tick. Returns false if something is now in the way. */
function pull(sim: WashoiSimulation): boolean {
  const { player, keys } = sim;
  const age = player.since(player.ledgeAt);
  const duration = sim.settings.ledgePullTime * 1000;
  const time = age < duration ? age / duration : 1;
  placeGoal(player, time < 0.5 ? 2 * time * time : 1 - 2 * (1 - time) ** 2);
  if (!isPathFree(sim, goal)) return false;
  player.origin.copy(goal);
  if (time === 1) {
    leaveLedge(player);
    player.velocity.copy(keys.wishdir).scale(EXIT_SPEED);
  }
  return true;
}

/** The point a share of the way along the path: straight up, then straight across. */
function placeGoal({ anchor, ledgeTarget }: WashoiPlayer, share: number): void {
  goal.copy(ledgeTarget).addScaled(anchor, -1);
  const up = Math.max(0, goal.z);
  const across = goal.horizontalLength();
  const covered = share * (up + across);
  goal.scale(Math.max(0, covered - up) / across).addScaled(anchor, 1);
  goal.z = anchor.z + Math.min(covered, up);
}

export function leaveLedge(player: WashoiPlayer): void {
  player.ledge = NO_LEDGE;
  player.ledgeLeftAt = player.clock;
}

/** Leaving a ledge, in any way, blocks grabs and wall jumps for a moment. */
export function isLedgeDelayOver(player: WashoiPlayer): boolean {
  return player.since(player.ledgeLeftAt) >= RETRY_MSEC;
}
