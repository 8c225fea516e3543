import type { Missile } from '../movement/missile.ts';
import type { Point } from '../movement/vector.ts';
import type { Recording } from './recording.ts';

export interface MissilePath {
  /** The missile as it was last seen. An exploded one has its blast's `push` and `damage`. */
  missile: Readonly<Missile>;
  /** The muzzle, and then each place to which the missile moved, with the frame on which it did. */
  places: { frame: number; at: Point }[];
}

/** Follows every missile that is in the air between two frames. They are replayed, as keeping them could take gigabytes. */
export function missilePaths(recording: Recording, first = 0, last = recording.last): MissilePath[] {
  const simulation = recording.resume(first);
  const paths = new Map<Missile, MissilePath>();
  const begin = (missile: Missile, frame: number, at: Point): MissilePath => ({
    missile,
    places: [{ frame, at: { ...at } }],
  });
  for (const missile of simulation.missiles) paths.set(missile, begin(missile, first, missile.position));
  for (let frame = first + 1; frame <= last; frame++) {
    simulation.step(recording.commandOn(frame));
    for (const missile of simulation.missiles) {
      const path = paths.get(missile) ?? begin(missile, frame, missile.muzzle);
      const { x, y, z } = missile.position;
      const before = path.places.at(-1)?.at;
      if (missile.exploded || before?.x !== x || before.y !== y || before.z !== z)
        path.places.push({ frame, at: { x, y, z } });
      paths.set(missile, path);
    }
  }
  return [...paths.values()];
}
