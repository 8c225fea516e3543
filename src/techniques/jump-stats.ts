import { type Flight, frameAt, type Take } from './take.ts';

/** What a jump-statistics plugin would print for one flight. */
export interface JumpStats {
  /** Horizontal speed on the last frame on the ground. */
  prestrafe: number;
  /** How far the origin travelled, in a straight line. */
  travel: number;
  /** The widest gap that this clears: the travel and a hull's width. */
  distance: number;
  /** How many times a side key was taken up. */
  strafes: number;
  /** The share of frames on which speed rose. */
  sync: number;
  /** Speed on landing, less the prestrafe. */
  gain: number;
}

const NOISE = 1e-6;

export function jumpStats(take: Take, { takeOff, landing, frames }: Flight): JumpStats {
  const start = frameAt(take, takeOff.index - 1);
  let [strafes, gaining, heldSide] = [0, 0, 0];
  for (const { index, speed, command } of take.frames.slice(takeOff.index, landing.index + 1)) {
    const side = Math.sign(command.side ?? 0);
    if (side !== 0 && side !== heldSide) strafes++;
    heldSide = side || heldSide;
    if (speed > frameAt(take, index - 1).speed + NOISE) gaining++;
  }
  const travel = Math.hypot(landing.x - start.x, landing.y - start.y);
  return {
    prestrafe: start.speed,
    travel,
    distance: travel + 2 * take.body.halfWidth,
    strafes,
    sync: gaining / frames,
    gain: landing.speed - start.speed,
  };
}

/** The share of the ideal's gain that a jump achieved. */
export function efficiency({ gain }: JumpStats, ideal: JumpStats): number {
  return ideal.gain > 0 ? gain / ideal.gain : 0;
}
