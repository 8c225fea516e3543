import { CHEST, castRays, HEAD, RAY_ANGLES } from '../../../movement/games/washoi/find-ledge.ts';
import type { WashoiSimulation } from '../../../movement/games/washoi/simulation.ts';
import type { Triple } from '../../../movement/run.ts';

export interface Ray {
  from: Triple;
  /** Where the ray stopped, and where it would have with nothing in the way. */
  end: Triple;
  goal: Triple;
  /** The share of its length that the ray travelled. */
  fraction: number;
}

/** One of the directions in which the game feels for a ledge. */
export interface Feeler {
  chest: Ray;
  /** The ray at head height. It is cast only where the chest's ray found a wall nearer than any ledge so far. */
  head: Ray | undefined;
  /** Whether the game took the head for clear, and went on to look for a top. */
  headIsClear: boolean;
}

/** The rays that the game casts for a ledge, from a player as they stand. */
export function feelersOf(sim: WashoiSimulation): Feeler[] {
  const { x, y, z } = sim.player.origin;
  let nearest = 1;
  return RAY_ANGLES.map((angle) => {
    const { direction, chest, head, headIsClear, foundLedge } = castRays(sim, angle, nearest);
    if (foundLedge) nearest = chest;
    function rayAt(height: number, fraction: number): Ray {
      const along = (length: number): Triple => [x + direction.x * length, y + direction.y * length, z + height];
      const { ledgeReach } = sim.settings;
      return { from: along(0), end: along(fraction * ledgeReach), goal: along(ledgeReach), fraction };
    }
    return { chest: rayAt(CHEST, chest), head: Number.isNaN(head) ? undefined : rayAt(HEAD, head), headIsClear };
  });
}

/** The feeler that came closest to a grab: one with a clear head, or else the one that met the wall soonest. */
export function decidingFeeler(feelers: Feeler[]): Feeler | undefined {
  return (
    feelers.findLast(({ headIsClear }) => headIsClear) ??
    feelers.toSorted((a, b) => a.chest.fraction - b.chest.fraction)[0]
  );
}
