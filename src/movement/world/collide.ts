import { type Point, ZERO } from '../vector.ts';
import type { Hull } from './hull.ts';
import { Passage } from './passage.ts';
import { type ContactRule, Trace } from './trace.ts';
import type { Volume } from './volume.ts';

const trace = new Trace();
const passage = new Passage();

/**
 * Adds one volume to a sweep, and leaves the trace's `end` to the caller. `soFar` is a clear trace for the first volume,
 * and after that the last result.
 */
export function collide(soFar: Trace, volume: Volume, rule: ContactRule, hull: Hull, from: Point, to: Point): Trace {
  if (!passage.through(volume, rule, hull, from, to)) return soFar;
  if (soFar !== trace) trace.reset();
  if (!passage.startsOutside) {
    trace.startsSolid = true;
    trace.trapped = !(rule.canEscape && passage.endsOutside);
    if (trace.trapped) trace.stop(0, ZERO, volume.slick);
  } else if (passage.normal === undefined) {
    trace.endsSolid ||= !passage.endsOutside;
  } else if (passage.entry < passage.exit && passage.entry < trace.fraction) {
    trace.stop(Math.max(0, passage.entry), passage.normal, volume.slick);
  }
  return trace;
}
