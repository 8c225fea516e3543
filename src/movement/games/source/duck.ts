import { ease } from '../../mechanics/ease.ts';
import { UNDUCK_MSEC } from './facts.ts';
import { checkGround } from './ground.ts';
import type { SourceSimulation } from './simulation.ts';

export function duck(sim: SourceSimulation): void {
  const { player, input } = sim;
  player.duckClock += input.msec;
  sim.keyScale = sim.usualKeyScale * (player.ducked && player.onGround ? sim.game.duck.slowdown : 1);
  if (input.duck) holdDuck(sim);
  else if (player.ducked || player.inDuck) releaseDuck(sim);
}

/** On the ground only the camera moves for the first 0.4 s. In the air the duck is instant and lifts the feet. */
function holdDuck(sim: SourceSimulation): void {
  const { player } = sim;
  if (player.ducked) return;
  if (!player.duckHeld) {
    player.inDuck = true;
    player.duckClock = 0;
  }
  if (!player.inDuck) return;
  if (player.onGround && player.duckClock < sim.game.duck.msec) {
    lowerEye(sim, player.duckClock / sim.game.duck.msec);
    return;
  }
  if (!player.onGround) player.origin.z += sim.settings.airDuckLift;
  setStance(sim, true);
  checkGround(sim);
}

/** Standing up takes 0.2 s on the ground, and starts over for as long as there is no room. */
function releaseDuck(sim: SourceSimulation): void {
  const { player, settings } = sim;
  if (player.duckHeld) player.duckClock = player.ducked ? 0 : UNDUCK_MSEC - player.duckClock / 2;
  const trace = sim.world.traceVertical(sim.hulls.standing, player.origin, player.onGround ? 0 : -settings.airDuckLift);
  if (trace.startsSolid || trace.fraction < 1) {
    if (player.duckClock !== 0) setStance(sim, true);
    player.duckClock = 0;
  } else if (player.onGround && player.duckClock < UNDUCK_MSEC) {
    player.inDuck = true;
    lowerEye(sim, 1 - player.duckClock / UNDUCK_MSEC);
  } else {
    player.origin.copy(trace.end);
    setStance(sim, false);
    checkGround(sim);
  }
}

function setStance(sim: SourceSimulation, ducked: boolean): void {
  sim.player.ducked = ducked;
  sim.player.inDuck = false;
  lowerEye(sim, ducked ? 1 : 0);
}

function lowerEye({ player, game }: SourceSimulation, progress: number): void {
  const { standing, ducked } = game.body;
  player.viewZ = standing.eye + (ducked.eye - standing.eye) * ease(progress);
}
