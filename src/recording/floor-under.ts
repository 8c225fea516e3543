import type { Frame } from './frame.ts';
import { frameAt, type Recording } from './recording.ts';

/**
 * The height of the floor at one end of a flight. A player who stands up and jumps within one frame, as on most of
 * Half-Life 2's hops, is last seen in the air with their legs still drawn up.
 */
export function floorUnder(recording: Recording, { index, feet, onGround, ducked }: Frame): number {
  const standsNext = ducked && !onGround && !frameAt(recording, index + 1).ducked;
  return standsNext ? feet - recording.game.duck.airLift : feet;
}
