import { findLedge } from '../../../movement/games/washoi/find-ledge.ts';
import type { WashoiSimulation } from '../../../movement/games/washoi/simulation.ts';
import type { Triple } from '../../../movement/run.ts';
import type { Point } from '../../../movement/vector.ts';
import type { Tracer } from '../../../movement/world/tracer.ts';

export interface Ray {
  from: Triple;
  /** Where it stopped, and where it would have with nothing in the way. */
  end: Triple;
  goal: Triple;
  /** How much of the way it got. */
  fraction: number;
}

/** One of the directions in which the game feels for a ledge. */
export interface Feeler {
  chest: Ray;
  /** Cast only where the chest found a wall nearer than any ledge so far. */
  head?: Ray;
  /** Whether the game took the head for clear, and went on to look for a top. */
  headIsClear: boolean;
}

function along({ x, y, z }: Point, direction: Point, length: number): Triple {
  return [x + direction.x * length, y + direction.y * length, z + direction.z * length];
}

/** Runs the core's own search for a ledge on a player as they stand, and notes each ray that it casts. */
export function feelersOf(sim: WashoiSimulation): Feeler[] {
  const { solids } = sim;
  const feelers: Feeler[] = [];
  const listener: Pick<Tracer, 'fits' | 'trace' | 'traceAlong' | 'traceVertical'> = {
    // The search would otherwise skip its rays where it can tell that all would miss.
    fits: () => false,
    trace: (hull, from, to) => solids.trace(hull, from, to),
    traceAlong(hull, from, direction, length) {
      const trace = solids.traceAlong(hull, from, direction, length);
      const { fraction } = trace;
      const reached = (share: number): Triple => along(from, direction, share * length);
      const ray = { from: reached(0), end: reached(fraction), goal: reached(1), fraction };
      const open = feelers.at(-1);
      if (open && from.z > open.chest.from[2]) open.head = ray;
      else feelers.push({ chest: ray, headIsClear: false });
      return trace;
    },
    traceVertical(hull, from, rise) {
      const open = feelers.at(-1);
      if (open) open.headIsClear = true;
      return solids.traceVertical(hull, from, rise);
    },
  };
  findLedge(Object.create(sim, { solids: { value: listener } }));
  return feelers;
}

/** The feeler that came closest to a grab: one with a clear head, or else the one that met the wall soonest. */
export function decidingFeeler(feelers: Feeler[]): Feeler | undefined {
  return (
    feelers.findLast(({ headIsClear }) => headIsClear) ??
    feelers.toSorted((a, b) => a.chest.fraction - b.chest.fraction)[0]
  );
}
