import type { Simulation } from '../movement/game.ts';
import type { Command } from '../movement/run.ts';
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

/** Needs a floor that slopes away fast enough: anywhere else, this is an ordinary landing. */
export function duckbugger(msec: number): Pilot {
  return unducker(msec, false);
}

export type FallEnd = 'landed' | 'edgebug' | 'missed';

const LONGEST_FALL_MSEC = 4000;

/** What holding one command would come to, for a player above a ledge whose top is at `ledge`. */
export function endOfFall(sim: Simulation, command: Command, ledge: number): FallEnd {
  const trial = sim.copy();
  const { player } = trial;
  trial.hold(command);
  for (let time = 0; time < LONGEST_FALL_MSEC && player.origin.z > ledge; time += Math.max(1, command.msec)) {
    const before = player.velocity.z;
    trial.advance();
    if (player.onGround) return 'landed';
    // In the air, only a collision can slow a fall.
    if (player.velocity.z > before) return 'edgebug';
  }
  return 'missed';
}

const HALVINGS = 20;
const HARDEST_BRAKE = 400;

/** Between braking too little and missing the ledge, and too much and landing on it, lies the edgebug, if there is one. */
function brakeOntoEdge(sim: Simulation, base: Command, ledge: number): Command | undefined {
  let [light, hard] = [0, HARDEST_BRAKE];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const brake = (light + hard) / 2;
    const command = { ...base, forward: -brake };
    const end = endOfFall(sim, command, ledge);
    if (end === 'edgebug') return command;
    if (end === 'missed') light = brake;
    else hard = brake;
  }
  return undefined;
}

/**
 * For a flight that would overshoot a ledge whose top is at `ledge`: brakes just enough to graze its far edge.
 * From heights where a frame ends in the ground layer, it ducks to shift the frames. If nothing works, it coasts.
 */
export function edgebugger(msec: number, ledge: number): Pilot {
  let plan: Command | undefined;
  let lastRise = Infinity;
  return (sim, buttons) => {
    const { x, y, z } = sim.player.velocity;
    const coasting = { msec, yaw: (Math.atan2(y, x) * 180) / Math.PI };
    plan ??= brakeOntoEdge(sim, coasting, ledge) ?? brakeOntoEdge(sim, { ...coasting, duck: true }, ledge) ?? coasting;
    if (z > lastRise) plan = coasting;
    lastRise = z;
    return { ...buttons, ...plan };
  };
}

/** The downhill speed that carries the feet out of the ground layer in one frame, after that frame's friction. */
export function duckbugSpeed(slope: number, msec: number, friction: number): number {
  const [angle, dt] = [(slope * Math.PI) / 180, msec / 1000];
  return (2 - 1 / (32 * Math.cos(angle))) / Math.tan(angle) / (dt * (1 - friction * dt));
}

/** The share of heights from which some frame ends in a layer two units deep, for feet that close on it at this speed. */
export function windowOdds(closingSpeed: number, msec: number): number {
  return Math.min(1, 2000 / (closingSpeed * msec));
}
