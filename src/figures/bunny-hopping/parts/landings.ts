import type { Frame } from '../../../recording/frame.ts';
import type { Recording } from '../../../recording/recording.ts';

export interface Landing {
  /** The frame before the first that begins on the ground. A perfect hop jumps on the next. */
  touch: Frame;
  /** The frame that leaves again, if any does. */
  jump: Frame | undefined;
  /** Frames of friction between the two. */
  late: number;
}

/** Whether this frame could jump. Half-Life 2's legs can come down and find the floor as a frame begins. */
function beginsOnGround({ frames, game }: Recording, frame: Frame): boolean {
  const before = frames[frame.index - 1];
  if (!before || before.onGround) return before !== undefined;
  const tuckedFall = game.jump.ducks === true && before.ducked && before.vz < 0;
  return tuckedFall && (frame.vz > 0 || (frame.onGround && !frame.ducked));
}

export function landingsOf(recording: Recording): Landing[] {
  const { frames } = recording;
  const landings: Landing[] = [];
  // Some games learn only on their first frame that they began on the ground, and that is no landing.
  for (const frame of frames.slice(2)) {
    const [open, next] = [landings.at(-1), frames[frame.index + 1]];
    if (beginsOnGround(recording, frame)) {
      if (open && frame.onGround) open.late++;
      else if (open) open.jump = frame;
    } else if (frame.onGround || (next && beginsOnGround(recording, next))) {
      landings.push({ touch: frame, jump: undefined, late: 0 });
    }
  }
  return landings;
}

export function outcomeOf({ jump, late }: Landing): string {
  if (!jump) return 'no jump';
  return late > 0 ? `${late} late` : 'perfect';
}

/** Whether the floor slowed this frame: it both began and ended on the ground. */
export function meetsFriction(recording: Recording, frame: Frame): boolean {
  return frame.onGround && beginsOnGround(recording, frame);
}

/** Whether a landing still has its fall, which Quake III turns along the floor unless a jump comes first. */
export function overbounces(touch: Frame): boolean {
  return touch.onGround && touch.vz < -100;
}

/** Whether the player leaves slower than they came, by friction or by a cap. */
export function losesSpeed({ touch, jump, late }: Landing): boolean {
  return late > 0 || (jump ?? touch).speed < touch.speed - 1;
}

/** Enough frames to draw a line through hops: every fourth, and all that touch the ground or stand up. */
export function framesForLine(frames: readonly Frame[]): Frame[] {
  return frames.filter(({ index, onGround, ducked }, at) => {
    const before = frames[at - 1];
    return onGround || before?.onGround || (before?.ducked && !ducked) || index % 4 === 0;
  });
}
