import { count } from '../../../drawing/format.ts';
import type { Tone } from '../../../drawing/palette.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { type Climb, type Staircase, stepAt, type Tap, type TapKind } from '../../../techniques/stairs.ts';

export const TAP_TONES: Record<TapKind, Tone> = {
  constant: 'gain',
  leading: 'wish',
  trailing: 'velocity',
  colliding: 'loss',
  last: 'standing',
};

export function toesOf({ body }: Recording, { x }: Frame): number {
  return x + body.halfWidth;
}

/** The tap that a frame belongs to: each runs from its lift to the next one. */
export function tapAt({ taps }: Climb, frame: number): Tap | undefined {
  return taps.findLast(({ press }) => press.index < frame) ?? taps[0];
}

/** The crash if there is one, and otherwise a landing about halfway up. */
export function tellingFrame({ crash, taps }: Climb): number {
  return (crash ?? taps[Math.floor((taps.length - 1) / 2)]?.end)?.index ?? 1;
}

/** "constant", "leading", "trailing", or "mixed" for a climb with both of those. */
export function styleOf({ taps }: Climb): string {
  const [leads, trails] = ['leading', 'trailing'].map((kind) => taps.some((tap) => tap.kind === kind));
  if (leads) return trails ? 'mixed' : 'leading';
  return trails ? 'trailing' : 'constant';
}

const LANDINGS: Record<string, string> = {
  constant: 'each landing on the same spot of its step',
  leading: 'landing further and further along their steps',
  trailing: 'landing nearer and nearer the edge',
  mixed: 'some landing further along and some further back',
};

export function verdictOn(climb: Climb, stairs: Staircase): string {
  const { recording, taps, crash } = climb;
  if (!crash && taps.length === 0) return 'The only step is walked up, so no tap is needed.';
  if (!crash && taps.length < 3) return `${count(taps.length, 'tap')} of duck, and you are at the top.`;
  if (!crash) return `${taps.length} taps reach the top, ${LANDINGS[styleOf(climb)]}.`;
  const riser = stepAt(stairs, toesOf(recording, crash) + 1);
  if (frameAt(recording, crash.index - 1).onGround && crash.onGround) return `Step ${riser} is too tall to walk up.`;
  return `Tap ${taps.length} is still in the air when it meets step ${riser}, and stops dead.`;
}
