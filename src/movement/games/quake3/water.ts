import { accelerate } from '../../mechanics/accelerate.ts';
import { depth, isWet } from '../../mechanics/depth.ts';
import { Wish } from '../../mechanics/wish.ts';
import { Vector } from '../../vector.ts';
import { POINT } from '../../world/hull.ts';
import { BANK_PROBE } from './facts.ts';
import { friction } from './friction.ts';
import type { Quake3Simulation } from './simulation.ts';
import { slide } from './slide.ts';
import { stepSlide } from './step.ts';
import { stopTimer } from './timers.ts';
import { followGround } from './walk.ts';

const SINK_SPEED = 60;

const stroke = new Wish();
const bank = new Vector();

export function measureWater({ world, player }: Quake3Simulation): void {
  if (!world.hasLiquids) return;
  player.waterLevel = depth(world, player.origin, -23, player.ducked ? -6 : 1, player.viewZ);
}

export function swim(sim: Quake3Simulation): void {
  const { velocity, groundNormal } = sim.player;
  if (facesBank(sim)) {
    startWaterJump(sim);
    return;
  }
  friction(sim);
  sim.onStage?.('friction');
  swimAccelerate(sim);
  sim.onStage?.('accelerate');
  if (velocity.dot(groundNormal) < 0) followGround(velocity, groundNormal);
  slide(sim, false);
}

function swimAccelerate(sim: Quake3Simulation): void {
  const { player, input, view, settings, game } = sim;
  const idle = sim.keyScale === 0;
  if (idle) stroke.free(view, 0, 0, -SINK_SPEED);
  else stroke.free(view, input.forward, input.side, sim.up);
  const wishspeed = Math.min(stroke.strength * (idle ? 1 : sim.keyScale), settings.maxSpeed * game.swimShare);
  accelerate(player.velocity, stroke.direction, wishspeed, game.swimAccelerate * wishspeed * sim.dt);
}

function facesBank({ world, player, view }: Quake3Simulation): boolean {
  if (player.timer !== 0 || player.waterLevel !== 2) return false;
  if (world.fits(POINT, bank.above(player.origin, BANK_PROBE.wall).addScaled(view.heading, BANK_PROBE.reach)))
    return false;
  bank.z += BANK_PROBE.air - BANK_PROBE.wall;
  return world.fits(POINT, bank) && !isWet(world, bank);
}

/** Starts a water jump for a swimmer who faces a bank. No key is needed. */
function startWaterJump(sim: Quake3Simulation): void {
  const { player, view } = sim;
  player.velocity.set(200 * view.forward.x, 200 * view.forward.y, 350);
  player.waterJumping = true;
  player.timer = 2000;
  waterJumpMove(sim);
}

/** Gravity acts twice: inside the slide and after it. */
export function waterJumpMove(sim: Quake3Simulation): void {
  const { player } = sim;
  stepSlide(sim, true);
  player.velocity.z -= sim.settings.gravity * sim.dt;
  if (player.velocity.z < 0) stopTimer(player);
}
