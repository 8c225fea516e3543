import type { Frame } from '../../recording/frame.ts';
import type { Recording } from '../../recording/recording.ts';

export type Moment = 'tap' | 'lift' | 'jump' | 'top' | 'landing';

/** The frames of a countjump's events. It throws for a run that lacks one. */
export function momentsOf({ frames }: Recording): Record<Moment, number> {
  function first(name: Moment, after: number, happens: (frame: Frame) => unknown): number {
    const found = frames.find((frame) => frame.index > after && happens(frame));
    if (!found) throw new Error(`The run has no ${name}.`);
    return found.index;
  }
  const tap = first('tap', 0, ({ command }) => command.duck);
  const lift = first('lift', tap, ({ onGround }) => !onGround);
  const jump = first('jump', lift, ({ command, vz }) => command.jump && vz > 0);
  const top = first('top', jump, ({ vz }) => vz <= 0);
  // A jump that falls short ends in the air.
  const landing = first('landing', top, ({ onGround, index }) => onGround || index === frames.length - 1);
  return { tap, lift, jump, top, landing };
}
