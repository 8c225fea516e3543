import { inFlight } from '../../missile.ts';
import { duck } from './duck.ts';
import { JUMP_MOVE, LONGEST_FRAME_MSEC } from './facts.ts';
import { fly } from './fly.ts';
import { checkGround, traceGround } from './ground.ts';
import type { Quake3Simulation } from './simulation.ts';
import { snap } from './snap.ts';
import { runTimers } from './timers.ts';
import { touchTriggers } from './triggers.ts';
import { walk } from './walk.ts';
import { measureWater, swim, waterJumpMove } from './water.ts';
import { pullTrigger, runServer, shoot } from './weapons.ts';

export function playCommand(sim: Quake3Simulation): void {
  const { player, input } = sim;
  // A held jump key may have changed `sim.up` on the frame before.
  if (sim.up !== input.up) sim.setUp(input.up);
  player.damage = 0;
  if (sim.missiles.length > 0) sim.missiles = inFlight(sim.missiles);
  for (let left = input.msec; left > 0; left -= LONGEST_FRAME_MSEC) {
    sim.msec = Math.min(left, LONGEST_FRAME_MSEC);
    frame(sim);
    if (left > LONGEST_FRAME_MSEC && player.jumpHeld) sim.setUp(2 * JUMP_MOVE);
  }
  for (; sim.shotsDue > 0 && input.fire; sim.shotsDue--) shoot(sim, input.fire);
  touchTriggers(sim);
  sim.onStage?.('triggers');
  if (sim.missiles.length > 0) runServer(sim);
  player.clock += input.msec;
  sim.onStage?.('missiles');
}

export function frame(sim: Quake3Simulation): void {
  const { player } = sim;
  beginFrame(sim);
  duck(sim);
  sim.onStage?.('duck');
  if (sim.testedHull !== sim.hull) traceGround(sim);
  checkGround(sim);
  sim.onStage?.('classify');
  runTimers(sim);

  if (player.waterJumping) waterJumpMove(sim);
  else if (player.waterLevel >= 2) swim(sim);
  else if (player.onGround) walk(sim);
  else fly(sim);
  sim.onStage?.('move');

  traceGround(sim);
  checkGround(sim);
  measureWater(sim);
  sim.onStage?.('classify');
  pullTrigger(sim);
  snap(player.velocity);
  sim.onStage?.('snap');
}

function beginFrame(sim: Quake3Simulation): void {
  const { player } = sim;
  sim.dt = sim.msec / 1000;
  if (sim.up < JUMP_MOVE) player.jumpHeld = false;
  if (sim.testedHull === undefined) measureWater(sim);
  sim.startHeight = player.origin.z;
  sim.startRise = player.velocity.z;
  sim.startWaterLevel = player.waterLevel;
}
