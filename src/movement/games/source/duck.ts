import { ease } from '../../mechanics/ease.ts';
import { DUCK_MSEC, DUCK_SLOWDOWN, SOURCE, UNDUCK_MSEC } from './facts.ts';
import { checkGround } from './ground.ts';
import { STANDING_HULL } from './hulls.ts';
import type { SourcePlayer, SourceSimulation } from './simulation.ts';

export function duck(sim: SourceSimulation): void {
  const { player, input } = sim;
  player.duckClock += input.msec;
  sim.keyScale = sim.usualKeyScale * (player.ducked && player.onGround ? DUCK_SLOWDOWN : 1);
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
  if (player.onGround && player.duckClock < DUCK_MSEC) {
    lowerEye(player, player.duckClock / DUCK_MSEC);
    return;
  }
  if (!player.onGround) player.origin.z += sim.settings.airDuckLift;
  setStance(player, true);
  checkGround(sim);
}

/** Standing up takes 0.2 s on the ground, and starts over for as long as there is no room. */
function releaseDuck(sim: SourceSimulation): void {
  const { player, settings } = sim;
  if (player.duckHeld) player.duckClock = player.ducked ? 0 : UNDUCK_MSEC - player.duckClock / 2;
  const trace = sim.world.traceVertical(STANDING_HULL, player.origin, player.onGround ? 0 : -settings.airDuckLift);
  if (trace.startsSolid || trace.fraction < 1) {
    if (player.duckClock !== 0) setStance(player, true);
    player.duckClock = 0;
  } else if (player.onGround && player.duckClock < UNDUCK_MSEC) {
    player.inDuck = true;
    lowerEye(player, 1 - player.duckClock / UNDUCK_MSEC);
  } else {
    player.origin.copy(trace.end);
    setStance(player, false);
    checkGround(sim);
  }
}

function setStance(player: SourcePlayer, ducked: boolean): void {
  player.ducked = ducked;
  player.inDuck = false;
  lowerEye(player, ducked ? 1 : 0);
}

function lowerEye(player: SourcePlayer, progress: number): void {
  const { standing, ducked } = SOURCE.body;
  player.viewZ = standing.eye + (ducked.eye - standing.eye) * ease(progress);
}
