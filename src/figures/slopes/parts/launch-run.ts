import { DEGREE } from '../../../drawing/geometry.ts';
import type { Game } from '../../../movement/game.ts';
import type { Start } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { block, FAR, FLOOR, ramp, resting } from '../../../techniques/course.ts';
import type { Limits } from '../../params.ts';

export const RAMP_LENGTH = 300;
const HOP_RUN_UP = 202;
/** How high a player who flies in starts: clear of the ground layer. */
const FLYING_HEIGHT = 3;
/** The frame on which the player meets the ramp. */
export const CONTACT = 6;

export function riseLimit(game: Game): number {
  return game.ground.maxRise ?? Infinity;
}

/** The upward speed that clipping makes of a level run. */
export function riseAt(speed: number, slope: number): number {
  return speed * Math.sin(slope * DEGREE) * Math.cos(slope * DEGREE);
}

export function slidingSpeed(game: Game, slope: number): number {
  return riseLimit(game) / riseAt(1, slope);
}

/** The frame on which a player who hops at the ramp from afar, with jump held, first strikes it. */
export function hopAtRamp(game: Game, slope: number, speed: number): Frame {
  const recorder = new Recorder(game, { world: [FLOOR, ramp(slope)], start: resting(game, { x: -HOP_RUN_UP, speed }) });
  return recorder.play(100, { msec: game.frame.usualMsec, jump: true }, ({ vx }) => vx !== speed);
}

function keptByFriction(game: Game): number {
  return 1 - (game.defaults.friction * game.frame.usualMsec) / 1000;
}

/**
 * The speeds that may be typed. The held key would add to a slower one, and a faster run-in would meet the velocity
 * limit.
 */
export function arrivalSpeeds(game: Game): Limits {
  const fastest = Number(game.defaults['maxVelocity']) * keptByFriction(game) ** CONTACT;
  return [game.defaults.maxSpeed, Math.min(3500, 100 * Math.floor(fastest / 100))];
}

/** A start on foot, fast enough that friction leaves exactly `speed` for the frame of contact. */
function runningIn(game: Game, speed: number): Start {
  const kept = keptByFriction(game);
  let runIn = speed / 2;
  for (let before = 1; before < CONTACT; before++) runIn += speed / kept ** before;
  const x = -game.body.halfWidth - (runIn * game.frame.usualMsec) / 1000;
  return resting(game, { x, speed: speed / kept ** CONTACT });
}

/** A start in the air, whose arc is level on the frame of contact and just clear of the ground layer before it. */
function flyingIn(game: Game, slope: number, speed: number): Start {
  const { gravity } = game.defaults;
  const dt = game.frame.usualMsec / 1000;
  const [time, rise] = [(CONTACT - 1) * dt, gravity * (CONTACT - 0.5) * dt];
  const height = FLYING_HEIGHT + rise * time - (gravity * time ** 2) / 2;
  const toes = (height - game.ground.reach) / Math.tan(slope * DEGREE);
  const { origin } = resting(game, { x: toes - game.body.halfWidth - speed * time, floor: FLYING_HEIGHT });
  return { origin, velocity: [speed, 0, rise] };
}

/** Plays up to the frame of contact. Where the ground allows nothing over the top speed, the player flies in. */
export function runAtRamp(game: Game, slope: number, speed: number): Recorder {
  const [lipX, lipZ] = [RAMP_LENGTH * Math.cos(slope * DEGREE), RAMP_LENGTH * Math.sin(slope * DEGREE)];
  const recorder = new Recorder(game, {
    world: [FLOOR, ramp(slope, [-64, lipX]), block([lipX, FAR], [0, lipZ])],
    start: game.ground.clamped ? flyingIn(game, slope, speed) : runningIn(game, speed),
  });
  recorder.play(CONTACT, { msec: game.frame.usualMsec, forward: game.keyMove });
  return recorder;
}
