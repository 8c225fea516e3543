import { greatest, least } from 'd3-array';
import type { Game } from '../../movement/game.ts';
import type { Brush } from '../../movement/run.ts';
import { type DemoFrame, feetOf } from '../demo.ts';

/** How far a floor reaches on a side where the flight sets it no limit, and how far down. */
const [REACH, DEPTH] = [2048, 256];
const SIDES = [
  { axis: 0, sign: 1 },
  { axis: 0, sign: -1 },
  { axis: 1, sign: 1 },
  { axis: 1, sign: -1 },
] as const;

/**
 * How much of the move from `last` should lie over a floor. A falling player must be over it before their feet come
 * down to it, and a rising one only once their feet have cleared it.
 */
function shareOver(game: Game, last: DemoFrame, floor: number): number {
  const height = feetOf(game, last) - floor;
  const fall = (-last.velocity[2] * last.msec) / 1000;
  return height >= 0 && fall > 0 ? 1 - Math.min(1, height / fall) / 2 : 0.1;
}

/** A floor under one frame, which ends before any of the frames that would have run into it. */
function floorUnder(game: Game, frame: DemoFrame, feet: number, flight: readonly DemoFrame[]): Brush {
  const { halfWidth } = game.body;
  const top = feet - game.restGap;
  const [x, y] = frame.origin.map(Math.round) as [number, number];
  const mins: [number, number, number] = [x - REACH, y - REACH, Math.floor(top) - DEPTH];
  const maxs: [number, number, number] = [x + REACH, y + REACH, top];
  const tooLow = flight.filter((other) => {
    if (other.onGround) return feetOf(game, other) < top - game.ground.reach;
    const wouldLand = other.velocity[2] <= (game.ground.maxRise ?? Infinity);
    return feetOf(game, other) < feet + (wouldLand ? game.ground.reach : 0);
  });
  const sides = SIDES.flatMap(({ axis, sign }) => {
    const roomTo = (other: DemoFrame): number => sign * (frame.origin[axis] - other.origin[axis]);
    const nearest = least(tooLow, roomTo);
    return nearest ? { axis, sign, nearest, room: roomTo(nearest) } : [];
  });
  const widest = greatest(sides, ({ room }) => room);
  if (widest) {
    const { axis, sign, nearest, room } = widest;
    const share = nearest.number === frame.number - 1 ? shareOver(game, nearest, feet) : 1 / 2;
    const overlap = Math.min(2 * halfWidth, room * share);
    (sign > 0 ? mins : maxs)[axis] = frame.origin[axis] + sign * (halfWidth - Math.max(overlap, 1 / 16));
  }
  return { box: [mins, maxs] };
}

/**
 * Stands in for the map: a floor under the take-off and one under the landing, at their true heights.
 * `frames` runs from the last one on the ground to the landing.
 */
export function floorsFor(game: Game, frames: readonly DemoFrame[], landingFeet: number): Brush[] {
  const [start, landing] = [frames[0] as DemoFrame, frames.at(-1) as DemoFrame];
  const near = floorUnder(game, start, feetOf(game, start), frames.slice(1));
  const far = floorUnder(game, landing, landingFeet, frames.slice(0, -1));
  const [[left, front], [right, back, top]] = near.box;
  const isOneFloor = top === far.box[1][2] && right - left === 2 * REACH && back - front === 2 * REACH;
  return isOneFloor ? [near] : [near, far];
}
