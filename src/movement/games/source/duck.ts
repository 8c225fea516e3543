import { ease } from '../../mechanics/ease.ts';
import { UNDUCK_MSEC } from './facts.ts';
import type { SourceSimulation } from './simulation.ts';

export function duck(sim: SourceSimulation): void {
  const { player, input } = sim;
  player.duckClock += input.msec;
  slowDuckedKeys(sim);
  if (input.duck) holdDuck(sim);
  else if (player.ducked || player.inDuck) releaseDuck(sim);
}

export function slowDuckedKeys(sim: SourceSimulation): void {
  const { player } = sim;
  sim.keyScale = sim.usualKeyScale * (player.ducked && player.onGround ? sim.rules.duckSlowdown : 1);
}

/** On the ground only the camera moves at first. In the air the duck is instant and lifts the feet. */
export function holdDuck(sim: SourceSimulation): void {
  const { player, rules } = sim;
  if (player.ducked) return;
  if (!player.duckHeld) {
    player.inDuck = true;
    player.duckClock = 0;
  }
  if (!player.inDuck) return;
  if (player.onGround && player.duckClock < rules.duckMsec) {
    lowerEye(sim, player.duckClock / rules.duckMsec);
    return;
  }
  if (!player.onGround) player.origin.z += rules.airDuckLift;
  setStance(sim, true);
  sim.variant.checkGround(sim);
}

/** Standing up takes 0.2 s on the ground, and starts over for as long as there is no room. */
export function releaseDuck(sim: SourceSimulation): void {
  const { player, rules } = sim;
  if (player.duckHeld) {
    player.duckClock = player.ducked ? 0 : UNDUCK_MSEC - player.duckClock * (UNDUCK_MSEC / rules.duckMsec);
  }
  if (!hasRoomToStand(sim)) {
    if (player.duckClock !== 0) setStance(sim, true);
    player.duckClock = 0;
  } else if (player.onGround && player.duckClock < UNDUCK_MSEC) {
    const progress = 1 - player.duckClock / UNDUCK_MSEC;
    player.inDuck = true;
    lowerEye(sim, sim.variant.eyesOvershoot ? progress : Math.min(progress, 1));
  } else {
    standUp(sim);
  }
}

/** In the air the legs come down, so they need room too. */
export function hasRoomToStand({ world, hulls, player, rules }: SourceSimulation): boolean {
  const trace = world.traceVertical(hulls.standing, player.origin, player.onGround ? 0 : -rules.airDuckLift);
  return !trace.startsSolid && trace.fraction === 1;
}

export function standUp(sim: SourceSimulation): void {
  if (!sim.player.onGround) sim.player.origin.z -= sim.rules.airDuckLift;
  setStance(sim, false);
  sim.variant.checkGround(sim);
}

export function setStance(sim: SourceSimulation, ducked: boolean): void {
  sim.player.ducked = ducked;
  sim.player.inDuck = false;
  lowerEye(sim, ducked ? 1 : 0);
}

export function lowerEye({ player, rules }: SourceSimulation, progress: number): void {
  player.viewZ = rules.standingEye + (rules.duckedEye - rules.standingEye) * ease(progress);
}
