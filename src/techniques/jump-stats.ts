import type { Keys } from '../movement/facts.ts';
import type { Game } from '../movement/game.ts';
import type { Command } from '../movement/run.ts';
import type { Flight } from '../recording/flights.ts';
import type { Frame } from '../recording/frame.ts';
import { frameAt, type Recording } from '../recording/recording.ts';
import { type Strafing, strafesByKeys } from './strafe-table.ts';

/** What a CS 1.6 server's statistics plugin, uq_jumpstats, would print for one flight. */
export interface JumpStats {
  /** Horizontal speed on the last frame on the ground. */
  prestrafe: number;
  /** The highest of the prestrafe and the speeds in the air. */
  maxSpeed: number;
  /** How far the origin travelled, in a straight line, until the feet met the floor. */
  travel: number;
  /** The widest gap that this clears: the travel and a hull's width. */
  distance: number;
  /** How many times a new key was held, alone, while the view turned. */
  strafes: number;
  /** The share of frames on which speed rose, among those with a key down from the first strafe on, cut to whole per cent. */
  sync: number;
  /** The max speed less the prestrafe. */
  gain: number;
}

/** The keys that a command holds, as letters. Forward is left out for a player who strafes with it held. */
function keysOf({ forward = 0, side = 0 }: Command, keys: Keys): string {
  const along = forward === 0 || (side !== 0 && keys === 'diagonal') ? '' : forward > 0 ? 'W' : 'S';
  return along + (side === 0 ? '' : side > 0 ? 'D' : 'A');
}

export function strafingOf(
  { frames, game }: Recording,
  { takeOff, landing }: Flight,
  keys = game.air.strafeKeys,
): Strafing {
  const inputs = frames
    .slice(takeOff.index - 1, landing.index + 1)
    .map(({ speed, command }) => ({ speed, yaw: command.yaw ?? 0, keys: keysOf(command, keys) }));
  return strafesByKeys(inputs);
}

export type Motion = Pick<Frame, 'x' | 'y' | 'z' | 'vx' | 'vy' | 'vz'>;

/** The frames at the two ends of a flight. */
export interface FlightEnds {
  /** The last frame on the ground, and the first in the air. */
  start: Motion;
  takeOff: Motion;
  /** The last frame in the air, and the first on the ground. */
  last: Motion;
  landing: Motion;
  /** The height of the origin when the feet are on the floor that they land on. */
  landingZ: number;
}

/** A landing frame carries the player on for all of its time, so this takes back the part after the floor was met. */
export function travelToFloor({ start, takeOff, last, landing, landingZ }: FlightEnds, gravity: number): number {
  const from = ({ x, y }: Pick<Frame, 'x' | 'y'>): number => Math.hypot(x - start.x, y - start.y);
  const seconds = (Math.sqrt(takeOff.vz ** 2 + 2 * gravity * (takeOff.z - landingZ)) + last.vz) / gravity;
  // The moment of meeting the floor can be solved only for a free fall. Otherwise the landing frame is used.
  if (!(seconds >= 0)) return from(landing);
  const x = last.x + Math.sign(landing.x - last.x) * Math.abs(last.vx) * seconds;
  const y = last.y + Math.sign(landing.y - last.y) * Math.abs(last.vy) * seconds;
  return Math.min(from(landing), from({ x, y }));
}

function travelOf(recording: Recording, { takeOff, landing }: Flight, gravity: number): number {
  const [start, last] = [frameAt(recording, takeOff.index - 1), frameAt(recording, landing.index - 1)];
  // A jump that falls short is measured where it passes the height of its start.
  const landingZ = landing.onGround ? landing.z : landing.z + start.feet - landing.feet;
  return travelToFloor({ start, takeOff, last, landing, landingZ }, gravity);
}

export function jumpStats(game: Game, recording: Recording, flight: Flight, keys = game.air.strafeKeys): JumpStats {
  const speeds = recording.frames.slice(flight.takeOff.index - 1, flight.landing.index).map(({ speed }) => speed);
  const [prestrafe = 0] = speeds;
  const maxSpeed = speeds.reduce((most, speed) => Math.max(most, speed), 0);
  const travel = travelOf(recording, flight, Number(recording.run.settings?.['gravity'] ?? game.defaults.gravity));
  const { strafes, sync } = strafingOf(recording, flight, keys);
  return {
    prestrafe,
    maxSpeed,
    travel,
    distance: travel + 2 * recording.body.halfWidth,
    strafes: strafes.length,
    sync,
    gain: maxSpeed - prestrafe,
  };
}

/** The share of the ideal's gain that a jump achieved. */
export function efficiency({ gain }: JumpStats, ideal: JumpStats): number {
  return ideal.gain > 0 ? gain / ideal.gain : 0;
}
