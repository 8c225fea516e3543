import type { Frame } from '../../../recording/frame.ts';
import type { Recording } from '../../../recording/recording.ts';

export interface Landing {
  /** The first frame that ends on the ground. A perfect hop jumps on the next. */
  touch: Frame;
  /** The frame that leaves again, if any does. */
  jump: Frame | undefined;
  /** Frames of friction between the two. */
  late: number;
}

export function landingsOf({ frames }: Recording): Landing[] {
  const landings: Landing[] = [];
  // Some games learn only on their first frame that they began on the ground, and that is no landing.
  for (const frame of frames.slice(2)) {
    const before = frames[frame.index - 1];
    const open = landings.at(-1);
    if (frame.onGround && before?.onGround === false) landings.push({ touch: frame, jump: undefined, late: 0 });
    else if (open && before?.onGround && frame.onGround) open.late++;
    else if (open && before?.onGround) open.jump = frame;
  }
  return landings;
}

export function outcomeOf({ jump, late }: Landing): string {
  if (!jump) return 'no jump';
  return late > 0 ? `${late} late` : 'perfect';
}

/** Whether the floor slowed this frame: it both began and ended on the ground. */
export function rubbed({ frames }: Recording, { index, onGround }: Frame): boolean {
  return onGround && frames[index - 1]?.onGround === true;
}

/** Whether a landing still has its fall, which Quake III turns along the floor unless a jump comes first. */
export function overbounces(touch: Frame): boolean {
  return touch.vz < -100;
}

/** Whether the player leaves slower than they came, by friction or by a cap. */
export function costs({ touch, jump, late }: Landing): boolean {
  return late > 0 || (jump ?? touch).speed < touch.speed - 1;
}

/** Enough frames to draw a line through hops: every fourth, and all that begin or end on the ground. */
export function outline(frames: readonly Frame[]): Frame[] {
  return frames.filter(({ index, onGround }) => onGround || frames[index - 1]?.onGround || index % 4 === 0);
}
