import type { Simulation } from '../movement/game.ts';
import { GROUND_REACH } from '../movement/games/goldsrc/facts.ts';
import { halfLife } from '../movement/games/index.ts';
import type { Pilot } from './strafe.ts';

/** Whether letting go of duck now would make a player in the air count as on the ground before the frame's move. */
export function unduckFindsGround(sim: Simulation, msec: number): boolean {
  if (sim.player.onGround || !sim.player.ducked) return false;
  const trial = sim.copy();
  let found = false;
  trial.onStage = (stage) => {
    if (stage === 'duck') found = trial.player.onGround;
  };
  trial.step({ msec });
  return found;
}

/** Falls ducked, and lets go once: on the first frame that puts the feet in the ground layer, if there is one. */
function unducker(msec: number, jump: boolean): Pilot {
  let released = false;
  return (sim, buttons) => {
    if (released) return { msec, ...buttons };
    released = unduckFindsGround(sim, msec);
    return { msec, ...buttons, duck: !released, jump: released && jump };
  };
}

export function jumpbugger(msec: number): Pilot {
  return unducker(msec, true);
}

/** Plays a duckbug. It needs a floor that slopes away fast enough, and anywhere else makes an ordinary landing. */
export function duckbugger(msec: number): Pilot {
  return unducker(msec, false);
}

/** The downhill speed that carries the feet out of the ground layer in one frame, after that frame's friction. */
export function duckbugSpeed(slope: number, msec: number, friction: number): number {
  const [angle, dt] = [(slope * Math.PI) / 180, msec / 1000];
  return (GROUND_REACH - halfLife.restGap / Math.cos(angle)) / Math.tan(angle) / (dt * (1 - friction * dt));
}

/** The share of heights from which some frame ends in GoldSrc's ground layer, for feet that close on it at this speed. */
export function windowOdds(closingSpeed: number, msec: number): number {
  return Math.min(1, (1000 * GROUND_REACH) / (closingSpeed * msec));
}
