import type { Triple } from '../movement/run.ts';
import { Vector } from '../movement/vector.ts';
import { POINT } from '../movement/world/hull.ts';
import type { Solids } from '../movement/world/world.ts';

const HALF_WIDTH = 16;
const SKIN = 1 / 32;
/** The probes run this far below the feet: straight ahead, and to either side. */
const PROBE_DEPTH = 0.1;
const PROBE_LINES = [0, -18, 18];
/** The brink is looked for from this far ahead of the take-off. */
const LOOK_AHEAD = 100;

export interface Block {
  /** The width of the gap in whole units. It is missing if the floor has no far side within the jump's reach. */
  block: number | undefined;
  /** How far the back of the player's box was from the brink at take-off: 0 at best. */
  edge: number;
}

/**
 * Measures the gap under a jump as uq_jumpstats does: along x or y, whichever is nearer to the jump's direction.
 * `from` is the middle of the feet before the take-off. There is no result unless the floor ends just ahead of it.
 */
export function blockOf(world: Solids, from: Triple, to: Triple): Block | undefined {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const ahead =
    Math.abs(dx) > Math.abs(dy) ? new Vector().set(Math.sign(dx), 0, 0) : new Vector().set(0, Math.sign(dy), 0);
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  // A short hop may clear a gap that ends before the usual probe begins.
  const lead = Math.min(LOOK_AHEAD, length / 2);
  const probeFrom = (aside: number): Vector =>
    new Vector()
      .set(from[0] - ahead.y * aside, from[1] + ahead.x * aside, from[2] - PROBE_DEPTH)
      .addScaled(ahead, lead);
  if (!world.fits(POINT, probeFrom(0))) return undefined;

  const lines = PROBE_LINES.flatMap((aside) => {
    const [backward, forward] = [lead + HALF_WIDTH + SKIN, length + LOOK_AHEAD];
    const back = world.traceAlong(POINT, probeFrom(aside), ahead, -backward);
    // A slope that falls away is no brink.
    if (back.startsSolid || back.fraction === 1 || back.hitFloor()) return [];
    const edge = Math.max(0, (1 - back.fraction) * backward - 2 * SKIN);
    const { fraction } = world.traceAlong(POINT, new Vector().copy(back.end), ahead, forward);
    // Both ends of the trace lie a skin short of a wall, so it is just short of a whole number.
    return [{ edge, block: fraction < 1 ? Math.floor(fraction * forward) + 1 : undefined }];
  });
  return lines.sort((a, b) => (a.block ?? Number.MAX_VALUE) - (b.block ?? Number.MAX_VALUE))[0];
}
