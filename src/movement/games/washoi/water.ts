import { accelerate } from '../../mechanics/accelerate.ts';
import { depth, isWet } from '../../mechanics/depth.ts';
import { Wish } from '../../mechanics/wish.ts';
import type { BrushKind } from '../../run.ts';
import { Vector } from '../../vector.ts';
import { INNER_POINT } from '../../world/hull.ts';
import { drag } from './drag.ts';
import { BANK_PROBE } from './facts.ts';
import type { WashoiPlayer } from './player.ts';
import type { WashoiSimulation } from './simulation.ts';

/** The heights above the origin at which depth is read. */
const STANDING_MARKS = { feet: -23, waist: 5, eye: 34 };
const DUCKED_MARKS = { feet: -3, waist: 4, eye: 12 };

const stroke = new Wish();
const point = new Vector();

/**
 * The height at which the feet test for water. It is never below the box, or a swimmer on a pool's bottom would count
 * as dry.
 */
function feetMark({ player, hull }: WashoiSimulation): number {
  return Math.max(hull.bottom + 1, player.ducked ? DUCKED_MARKS.feet : STANDING_MARKS.feet);
}

export function measureWater(sim: WashoiSimulation): void {
  const { world, player } = sim;
  if (!world.hasLiquids) return;
  const { waist, eye } = player.ducked ? DUCKED_MARKS : STANDING_MARKS;
  player.waterLevel = depth(world, player.origin, feetMark(sim), waist, eye);
}

export function liquidAtFeet(sim: WashoiSimulation): BrushKind | undefined {
  const { world, player } = sim;
  if (player.waterLevel === 0) return undefined;
  return world.liquidAt(point.above(player.origin, feetMark(sim)));
}

export function isSwimming(player: WashoiPlayer): boolean {
  return player.waterLevel >= 2;
}

/** A swimmer goes where the crosshair points; jump and duck add straight up and down. */
export function swim(sim: WashoiSimulation): void {
  const { player, input, keys, settings } = sim;
  if (player.waterLevel === 2 && facesBank(sim)) {
    waterJump(sim);
    return;
  }
  const effort = stroke.free(sim.view, keys.forward, keys.side, Number(input.jump) - Number(input.duck)).strength;
  const idle = effort < 1e-9;
  if (idle) stroke.direction.set(0, 0, -1);
  waterDrag(sim, idle);
  sim.onStage?.('friction');
  const wishspeed = idle ? settings.idleSinkSpeed : settings.maxSpeed * settings.swimScale * Math.min(1, effort);
  accelerate(player.velocity, stroke.direction, wishspeed, settings.waterAcceleration * wishspeed * sim.dt);
}

/** In the code, drag under water outweighs the idle sinking. The manual's rules spare that much of a descent. */
function waterDrag(sim: WashoiSimulation, idle: boolean): void {
  const { player, settings } = sim;
  const { velocity } = player;
  const spared = Math.max(velocity.z, -settings.idleSinkSpeed);
  drag(sim, settings.waterFriction * player.waterLevel);
  if (sim.manual && idle) velocity.z = Math.min(velocity.z, spared);
}

/** A bank is solid at the waist, with dry air a little above. */
function facesBank({ world, solids, player, view }: WashoiSimulation): boolean {
  if (solids.fits(INNER_POINT, point.above(player.origin, BANK_PROBE.wall).addScaled(view.heading, BANK_PROBE.reach)))
    return false;
  point.z = player.origin.z + BANK_PROBE.air;
  return solids.fits(INNER_POINT, point) && !isWet(world, point);
}

function waterJump({ player, view, settings }: WashoiSimulation): void {
  player.velocity.copy(view.heading).scale(settings.waterJumpForward);
  player.velocity.z = settings.waterJumpUp;
  player.waterJumping = true;
  player.waterJumpedAt = player.clock;
}

/** Returns whether a water jump still has the keys switched off. */
export function continueWaterJump(sim: WashoiSimulation): boolean {
  const { player } = sim;
  player.waterJumping &&= player.velocity.z >= 0 && isAfterWaterJump(sim);
  return player.waterJumping;
}

/** By the manual, control stays weak for the rest of a water jump's time in the air. */
export function waterJumpHandicap(sim: WashoiSimulation): number {
  return sim.manual && isAfterWaterJump(sim) ? 0.5 : 1;
}

function isAfterWaterJump({ player, settings }: WashoiSimulation): boolean {
  return player.since(player.waterJumpedAt) < settings.waterJumpDurationMs;
}
