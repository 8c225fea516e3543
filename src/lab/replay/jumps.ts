import type { Flight } from '../../recording/flights.ts';
import { floorUnder } from '../../recording/floor-under.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { type JumpStats, jumpStats } from '../../techniques/jump-stats.ts';
import type { Span } from '../edit/commands.ts';
import { extent } from './thin.ts';

/**
 * The take-off and landing frames of each flight that begins upwards and ends within the run. Some games land and jump
 * again within one frame, so a jump also ends where the jump key turns a fall into a rise.
 */
export function jumpSpans(recording: Recording): Span[] {
  const [onGround, vz] = [recording.column('onGround'), recording.column('vz')];
  const waterLevel = recording.game.columns.includes('waterLevel') ? recording.column('waterLevel') : () => 0;
  const spans: Span[] = [];
  let takeOff = 0;
  for (let frame = 1; frame <= recording.last; frame++) {
    const isAirborne = !onGround(frame) && waterLevel(frame) < 2;
    const leaps = onGround(frame - 1) || (recording.commandOn(frame).jump && vz(frame - 1) <= 0);
    const takesOff = isAirborne && vz(frame) > 0 && leaps;
    const landing = takesOff ? frame - 1 : frame;
    if (takeOff && (takesOff || !isAirborne) && landing > takeOff) spans.push([takeOff, landing]);
    if (takesOff || !isAirborne) takeOff = takesOff ? frame : 0;
  }
  return spans;
}

export interface Jump extends JumpStats {
  flight: Flight;
  /** How far above the take-off the landing is. Distances compare only between level jumps. */
  rise: number;
}

export function jumpIn(recording: Recording, span: Span): Jump {
  const [ground, takeOff, landing] = [
    frameAt(recording, span[0] - 1),
    frameAt(recording, span[0]),
    frameAt(recording, span[1]),
  ];
  const height = extent(recording.column('feet'), span)[1] - floorUnder(recording, ground);
  const flight = { takeOff, landing, frames: landing.index - ground.index, time: landing.time - ground.time, height };
  const rise = floorUnder(recording, landing) - floorUnder(recording, ground);
  // A player counts as on the ground from 2 units above it.
  return { ...jumpStats(recording.game, recording, flight), flight, rise: Math.abs(rise) > 2 ? rise : 0 };
}

/** The jump that goes furthest, which is the one that a run is about: a countjump's first hop is not. */
export function longestJump(recording: Recording): Jump | undefined {
  const [x, y] = [recording.column('x'), recording.column('y')];
  const lengthOf = ([first, last]: Span): number => Math.hypot(x(last) - x(first - 1), y(last) - y(first - 1));
  const spans = jumpSpans(recording);
  if (spans.length === 0) return undefined;
  return jumpIn(
    recording,
    spans.reduce((best, span) => (lengthOf(span) > lengthOf(best) ? span : best)),
  );
}
