import { airMove, fall } from './air.ts';
import { crouchslide, endSlide } from './crouchslide.ts';
import { NEVER, NO_LEDGE } from './facts.ts';
import { burn, drown, measureFall } from './harm.ts';
import { jump, noteJumpKey } from './jump.ts';
import { climb, findLadder } from './ladder.ts';
import { holdLedge, leaveLedge } from './ledge.ts';
import { move } from './move.ts';
import { runMovers } from './movers.ts';
import type { WashoiSimulation } from './simulation.ts';
import { changeBox, easeView, isDucked } from './stance.ts';
import { touchTriggers } from './triggers.ts';
import { walk, wishSpeed } from './walk.ts';
import { holdWall, tryWallJump } from './wall-jump.ts';
import { continueWaterJump, isSwimming, measureWater, swim } from './water.ts';

export function playCommand(sim: WashoiSimulation): void {
  const { player, input } = sim;
  player.clock += input.msec;
  runMovers(sim);
  sim.onStage?.('movers');
  if (player.health > 0) frame(sim);
  else player.velocity.set(0, 0, 0);
  player.jumpHeld = input.jump;
}

export function frame(sim: WashoiSimulation): void {
  classify(sim);
  sim.onStage?.('duck');
  if (holdWall(sim) || holdLedge(sim)) sim.onStage?.('hold');
  else moveFreely(sim);
  sim.player.ducked = isDucked(sim);
  easeView(sim);
  measureWater(sim);
  measureFall(sim);
  burn(sim);
  drown(sim);
  sim.onStage?.('damage');
}

function moveFreely(sim: WashoiSimulation): void {
  fall(sim);
  sim.onStage?.('gravity');
  sim.wishspeed = wishSpeed(sim);
  jump(sim);
  sim.onStage?.('jump');
  control(sim);
  crouchslide(sim);
  sim.onStage?.('crouchslide');
  move(sim);
  sim.onStage?.('classify');
  touchTriggers(sim);
  sim.onStage?.('triggers');
}

/** Exactly one kind of control acts in a tick. */
function control(sim: WashoiSimulation): void {
  const { player } = sim;
  if (continueWaterJump(sim)) return;
  const inAir = !player.onLadder && !isSwimming(player) && !player.onGround;
  if (inAir) airMove(sim);
  else if (player.onLadder) climb(sim);
  else if (isSwimming(player)) swim(sim);
  else walk(sim);
  sim.onStage?.('accelerate');
  if (!inAir) return;
  tryWallJump(sim);
  sim.onStage?.('wall-jump');
}

/** Works out what the player is in. Deep water and ladders end every special move. */
export function classify(sim: WashoiSimulation): void {
  const { player } = sim;
  player.ducked = isDucked(sim);
  measureWater(sim);
  if (sim.manual) changeBox(sim);
  findLadder(sim);
  noteJumpKey(sim);
  if (player.onGround) player.waterJumpedAt = NEVER;
  if (!isSwimming(player) && !sim.touchesLadder) return;
  player.wallCharging = false;
  if (player.sliding) endSlide(player);
  if (player.ledge !== NO_LEDGE) leaveLedge(player);
}
