import { Vector } from '../../vector.ts';
import { hasRoomToStand, holdDuck, lowerEye, releaseDuck, setStance, slowDuckedKeys } from '../source/duck.ts';
import { UNDUCK_MSEC } from '../source/facts.ts';
import { checkGround } from '../source/ground.ts';
import type { Hl2Simulation } from './mechanics.ts';

const feet = new Vector();

export function runTimers(sim: Hl2Simulation): void {
  const { player, input } = sim;
  player.duckClock += input.msec;
  if (player.jumpTimer > 0) player.jumpTimer = Math.max(0, player.jumpTimer - input.msec);
  if (!player.recovering) return;
  player.recoveryClock += input.msec;
  player.recovering = player.recoveryClock < UNDUCK_MSEC;
  lowerEye(sim, player.recovering ? 1 - player.recoveryClock / UNDUCK_MSEC : 0);
}

export function duck(sim: Hl2Simulation): void {
  const { player, input } = sim;
  slowDuckedKeys(sim);
  if (player.jumpTimer > 0) duckInJump(sim);
  else if (input.duck && !player.recovering) holdDuck(sim);
  else if (!input.duck && (player.ducked || player.inDuck)) rise(sim);
}

/** Every jump is a crouch jump: the hull shrinks by itself, and grows back as soon as there is a floor for the legs. */
function duckInJump(sim: Hl2Simulation): void {
  const { player } = sim;
  if (!player.ducked) {
    player.origin.z += sim.rules.airDuckLift;
    setStance(sim, true);
    checkGround(sim);
  } else if (!sim.input.duck) {
    putLegsDown(sim);
  }
}

function rise(sim: Hl2Simulation): void {
  const { player } = sim;
  if (player.leapt && putLegsDown(sim)) {
    // The game goes on to test for room, which fails on a steep slope.
    if (player.duckHeld || hasRoomToStand(sim)) return;
    setStance(sim, true);
    player.duckClock = 0;
  } else if (!player.recovering) {
    releaseDuck(sim);
    if (!player.ducked && !player.inDuck) player.leapt = false;
  }
}

/** Stands on whatever the legs can reach, while the eyes stay where they are. Returns whether it did. */
function putLegsDown(sim: Hl2Simulation): boolean {
  const { world, hulls, player, rules } = sim;
  const { fraction, end } = world.traceVertical(hulls.ducked, player.origin, -rules.airDuckLift);
  if (fraction === 1 || !world.fits(hulls.standing, feet.copy(end))) return false;
  player.origin.copy(feet);
  player.ducked = player.inDuck = player.leapt = false;
  player.jumpTimer = 0;
  player.duckClock = Infinity;
  player.viewZ = rules.duckedEye + rules.airDuckLift * fraction;
  player.recovering = true;
  player.recoveryClock = UNDUCK_MSEC * fraction;
  checkGround(sim);
  return true;
}
