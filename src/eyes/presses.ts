import { frameByTime, type Recording } from '../recording/recording.ts';
import type { ShownButton } from './survey.ts';

/**
 * A press of at most `frames` that lies within `secondsApart` of another is a wheel's notch: no finger taps so fast.
 */
const NOTCH = { frames: 2, secondsApart: 0.1 };
/** A notch stays in the picture for this long. */
export const NOTCH_SECONDS = 0.4;
/** A key fades for this long after it is let go, or a press of one frame could fall between two pictures. */
const AFTERGLOW_SECONDS = 0.09;

/** 1 while a button is down, fading from a half to 0 once it is up. */
export function glowOf(recording: Recording, now: number, button: ShownButton): number {
  const time = recording.column('time');
  const first = frameByTime(recording, Math.max(0, time(now) - AFTERGLOW_SECONDS));
  for (let index = now; index > first || index === now; index--) {
    if (!recording.commandOn(index)[button]) continue;
    return index === now ? 1 : 0.5 * (1 - (time(now) - time(index)) / AFTERGLOW_SECONDS);
  }
  return 0;
}

export interface Notch {
  button: 'jump' | 'duck';
  /** The time since the notch, in seconds. */
  age: number;
}

/** The wheel's latest notches. A command does not say what sent it, so they are told by their rhythm. */
export function notchesOf(recording: Recording, now: number): Notch[] {
  const time = recording.column('time');
  const first = frameByTime(recording, Math.max(0, time(now) - NOTCH_SECONDS - NOTCH.secondsApart));
  const last = frameByTime(recording, time(now) + NOTCH.secondsApart);
  return (['jump', 'duck'] as const).flatMap((button) => {
    const isDown = (index: number): boolean => index <= recording.last && !!recording.commandOn(index)[button];
    const taps: number[] = [];
    for (let index = first + 1; index <= last; index++) {
      if (!isDown(index) || isDown(index - 1)) continue;
      let held = 1;
      while (held <= NOTCH.frames && isDown(index + held)) held++;
      if (held <= NOTCH.frames) taps.push(time(index));
    }
    const isClose = (at: number, other = Infinity): boolean => Math.abs(at - other) <= NOTCH.secondsApart;
    return taps
      .filter((at, tap) => isClose(at, taps[tap - 1]) || isClose(at, taps[tap + 1]))
      .map((at) => ({ button, age: time(now) - at }))
      .filter(({ age }) => age >= 0 && age < NOTCH_SECONDS);
  });
}
