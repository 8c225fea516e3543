import { type Point, ZERO } from '../vector.ts';
import { Bounds } from './bounds.ts';
import type { Hull } from './hull.ts';
import { Passage } from './passage.ts';
import { type ContactRule, Trace } from './trace.ts';
import type { Volume } from './volume.ts';

const trace = new Trace();
const swept = new Bounds();
const passage = new Passage();

/** Sweeps a hull between two points, up to the first volume in its way. Undefined if it touches no volume's box. */
export function collide(
  volumes: readonly Volume[],
  rule: ContactRule,
  hull: Hull,
  from: Point,
  to: Point,
): Trace | undefined {
  swept.along(hull, from, to, rule.clearance);
  let touched = false;
  for (let index = 0; index < volumes.length; index++) {
    const volume = volumes[index] as Volume;
    if (!swept.touches(volume.bounds)) continue;
    if (!touched) trace.reset();
    touched = true;
    meet(volume, rule, hull, from, to);
    if (trace.trapped || (trace.fraction === 0 && rule.firstTouchWins)) break;
  }
  if (!touched) return undefined;
  if (trace.fraction === 1) trace.end.copy(to);
  else trace.end.between(from, to, trace.fraction);
  return trace;
}

function meet(volume: Volume, rule: ContactRule, hull: Hull, from: Point, to: Point): void {
  passage.throughBox(volume.bounds, rule, hull, from, to);
  if (!passage.throughCuts(volume.cuts, rule, hull, from, to)) return;
  if (!passage.startsOutside) {
    trace.startsSolid = true;
    trace.trapped = !(rule.canEscape && passage.endsOutside);
    if (trace.trapped) trace.stop(0, ZERO, volume);
  } else if (passage.plane < 0) {
    trace.endsSolid ||= !passage.endsOutside;
  } else if (passage.entry < passage.exit && passage.entry < trace.fraction) {
    trace.stop(Math.max(0, passage.entry), passage.normal(volume.cuts), volume);
  }
}
