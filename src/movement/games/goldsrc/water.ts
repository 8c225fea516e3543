import { slide } from '../../mechanics/slide.ts';
import { Wish } from '../../mechanics/wish.ts';
import { Vector } from '../../vector.ts';
import { POINT } from '../../world/hull.ts';
import { addBaseVelocity, removeBaseVelocity } from './base-velocity.ts';
import { classify, measureWater } from './classify.ts';
import { GOLDSRC_SLIDE } from './clip.ts';
import { BANK_PROBE } from './facts.ts';
import type { GoldSrcSimulation } from './simulation.ts';

const SINK_SPEED = 60;
const SWIM_SHARE = 0.8;

const stroke = new Wish();
const point = new Vector();

export function swim(sim: GoldSrcSimulation): void {
  const { player, input, settings } = sim;
  if (player.waterLevel === 2) tryWaterJump(sim);
  if (input.jump) paddleUp(sim);
  sim.onStage?.('jump');
  if (sim.carried) addBaseVelocity(sim);
  player.velocity.scale(Math.max(0, 1 - settings.friction * sim.dt));
  sim.onStage?.('friction');
  swimAccelerate(sim);
  sim.onStage?.('accelerate');
  swimMove(sim);
  if (sim.carried) removeBaseVelocity(sim);
  sim.onStage?.('move');
  classify(sim);
  sim.onStage?.('classify');
}

/** A swimmer who faces a low bank is thrown up and towards it. */
function tryWaterJump({ world, hull, player, view }: GoldSrcSimulation): void {
  const { origin, velocity } = player;
  if (velocity.z < -180 || velocity.dot(view.heading) < 0) return;
  const { normal } = world.traceAlong(POINT, point.above(origin, BANK_PROBE.wall), view.heading, BANK_PROBE.reach);
  if (normal.isZero() || Math.abs(normal.z) >= 0.1) return;
  if (world.traceAlong(POINT, point.above(origin, hull.top), view.heading, BANK_PROBE.reach).fraction < 1) return;
  player.waterJumpTimer = 2000;
  player.waterJumpX = -50 * normal.x;
  player.waterJumpY = -50 * normal.y;
  velocity.z = 225;
}

function paddleUp({ world, hull, player, msec }: GoldSrcSimulation): void {
  if (player.waterJumpTimer > 0) {
    player.waterJumpTimer -= msec;
    return;
  }
  const liquid = world.liquidAt(point.above(player.origin, hull.bottom + 1));
  player.onGround = false;
  if (liquid === 'water') player.velocity.z = 100;
  else player.velocity.z = liquid === 'slime' ? 80 : 50;
}

/** The limit is on the whole speed, not on its part along the wish, so strafing gains nothing in water. */
function swimAccelerate({ player, settings, view, input, keyScale, maxSpeed, dt }: GoldSrcSimulation): void {
  const idle = input.forward === 0 && input.side === 0 && input.up === 0;
  stroke.free(view, input.forward, input.side, idle ? -SINK_SPEED : input.up);
  const wishspeed = SWIM_SHARE * Math.min(stroke.strength * (idle ? 1 : keyScale), maxSpeed);
  const room = wishspeed - player.velocity.length();
  if (wishspeed < 0.1 || room <= 0) return;
  player.velocity.addScaled(stroke.direction, Math.min(settings.accelerate * wishspeed * dt, room));
}

/** Comes down on the destination from a step above it, which lifts a swimmer over slopes and stairs. */
function swimMove(sim: GoldSrcSimulation): void {
  const { origin, velocity } = sim.player;
  const height = sim.settings.stepSize + 1;
  point.above(origin, height).addScaled(velocity, sim.dt);
  const trace = sim.world.traceVertical(sim.hull, point, -height);
  if (trace.startsSolid) slide(sim, GOLDSRC_SLIDE, !sim.player.onGround);
  else origin.copy(trace.end);
}

/** A water jump has no gravity and no control until the player is out of the water or the timer ends. */
export function waterJumpMove(sim: GoldSrcSimulation): void {
  const { player } = sim;
  player.waterJumpTimer = player.waterLevel === 0 ? 0 : Math.max(0, player.waterJumpTimer - sim.msec);
  player.velocity.x = player.waterJumpX;
  player.velocity.y = player.waterJumpY;
  slide(sim, GOLDSRC_SLIDE, !player.onGround);
  measureWater(sim);
  sim.classified = false;
  sim.onStage?.('move');
}
