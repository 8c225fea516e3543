import type { Point } from '../../../drawing/geometry.ts';
import { vq3 } from '../../../movement/games/index.ts';
import type { Frame } from '../../../recording/frame.ts';
import { missilePaths } from '../../../recording/missile-paths.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';

export interface Blast {
  frame: Frame;
  at: Point;
  radius: number;
  /** The change in the player's velocity, across and up, and its size. */
  push: Point;
  strength: number;
  damage: number;
}

export interface Shot {
  /** The muzzle, and then each place to which a server tick moved the missile. */
  path: { frame: number; at: Point }[];
  blast?: Blast;
}

/** Every missile of a run, seen from the side. */
export function shotsOf(recording: Recording): Shot[] {
  return missilePaths(recording).map(({ missile: { weapon, exploded, push, damage }, places }) => {
    const path = places.map(({ frame, at }) => ({ frame, at: [at.x, at.z] as Point }));
    const end = path.at(-1);
    if (!exploded || !end) return { path };
    const [frame, radius] = [frameAt(recording, end.frame), recording.game.weapons[weapon]?.radius ?? 0];
    return { path, blast: { frame, at: end.at, radius, push: [push.x, push.z], strength: push.length(), damage } };
  });
}

/** How far the feet are above where they rest. */
export function heightOf({ feet }: Frame): number {
  return feet - vq3.restGap;
}
