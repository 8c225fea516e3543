import type { Frame } from './frame.ts';
import type { Recording } from './recording.ts';

export interface Flight {
  /** The first frame that ends in the air. */
  takeOff: Frame;
  /** The first frame that ends on the ground again. */
  landing: Frame;
  /** The flight's length in frames, counting both the take-off and the landing. */
  frames: number;
  time: number;
  /** How far the feet rose above where they left the ground. */
  height: number;
}

/** Every stretch in the air that both starts and ends on the ground. */
export function flightsOf({ frames }: Recording): Flight[] {
  const flights: Flight[] = [];
  let ground: Frame | undefined;
  let highest = -Infinity;
  for (const frame of frames) {
    if (!frame.onGround) {
      highest = Math.max(highest, frame.feet);
      continue;
    }
    if (ground && frame.index > ground.index + 1) {
      flights.push({
        takeOff: frames[ground.index + 1] as Frame,
        landing: frame,
        frames: frame.index - ground.index,
        time: frame.time - ground.time,
        height: highest - ground.feet,
      });
    }
    ground = frame;
    highest = -Infinity;
  }
  return flights;
}
