import { greatest, mean, median, rollup } from 'd3-array';
import type { Command } from '../../movement/run.ts';
import { pushAt, type Side } from '../../techniques/hands.ts';
import type { DemoFrame } from '../demo.ts';
import { gainsSpeed, keysOf } from '../jumps/jumps.ts';
import type { CostKind } from './habit.ts';
import { framesInWords, type Idea } from './idea.ts';
import type { Change, WhatIf } from './what-if.ts';
import { WHY } from './why.ts';

type KeyMistake = Extract<CostKind, 'overlap' | 'dead-air' | 'forward' | 'wrong-key'>;

/** No key goes down more than this many frames ahead of the mouse. */
const LONGEST_LEAD = 50;
/** Wasted frames within this many of a good one belong to its strafe. */
const NEARBY = 4;

/** `early` says that on most of the frames the key was already that of the strafe to come. */
const SENTENCES: Record<KeyMistake, (frames: string, early: boolean) => string> = {
  overlap: (frames) => `A and D were both down for ${frames}`,
  'dead-air': (frames) => `No key was down for ${frames}`,
  forward: (frames) => `Holding W or S wasted ${frames}`,
  'wrong-key': (frames, early) =>
    `You changed key ${early ? 'before' : 'after'} the mouse turned, which wasted ${frames}`,
};

/** A change of key a little before the mouse turns, or a sideways strafe, is no mistake if it gains speed. */
function mistakeOf(keys: string, turn: number, gained: boolean): KeyMistake | undefined {
  if (keys.endsWith('AD')) return 'overlap';
  if (keys === '') return 'dead-air';
  if (gained) return undefined;
  if (/[WS]/.test(keys)) return 'forward';
  return turn === 0 || keys === (turn > 0 ? 'A' : 'D') ? undefined : 'wrong-key';
}

/** Whether a key that opposes the mouse went down since the mouse last turned its way, and so is early and not late. */
function keyLeads({ frames }: WhatIf, turns: readonly number[], frame: number): boolean {
  const key = keysOf(frames[frame] as DemoFrame);
  for (let before = frame - 1; before >= Math.max(0, frame - LONGEST_LEAD); before--) {
    if (keysOf(frames[before] as DemoFrame) !== key) return true;
    if (Math.sign(turns[before] as number) !== Math.sign(turns[frame] as number)) return false;
  }
  return false;
}

/** The strafe that holds most of these frames, and the words that say so. */
function placeOf({ jump, replay }: WhatIf, frames: readonly number[]): { strafe?: number; words: string } {
  const { strafes } = jump.card;
  const strafeOf = (frame: number): number => strafes.findLastIndex(({ first }) => first <= frame + replay.skipped) + 1;
  const counts = rollup(frames, ({ length }) => length, strafeOf);
  const [strafe = 0, count = 0] = greatest(counts, ([, each]) => each) ?? [];
  if (strafe === 0 || strafes.length < 2 || 2 * count <= frames.length) return { words: '' };
  return {
    strafe,
    words: count === frames.length ? `, in strafe ${strafe}` : `, ${count} of them in strafe ${strafe}`,
  };
}

/** The side to push to on each frame: that of a frame nearby that gained speed, or else that of the mouse. */
function sidesOf(angles: readonly (number | undefined)[], turns: readonly number[]): Side[] {
  const gaining = angles.flatMap((angle, frame) => (angle === undefined ? [] : frame));
  let nearest = 0;
  return angles.map((_, frame) => {
    const distance = (place: number): number => Math.abs((gaining[place] ?? Infinity) - frame);
    while (distance(nearest + 1) < distance(nearest)) nearest++;
    const lean = (distance(nearest) > NEARBY && turns[frame]) || angles[gaining[nearest] ?? 0] || 0;
    return lean < 0 ? -1 : 1;
  });
}

/** Each makes the wasted frames of one kind strafe as this jump's good ones did. The others gain as they were recorded. */
export function keyIdeas(whatIf: WhatIf, turns: readonly number[], rate: number): Idea[] {
  const { frames, demo } = whatIf;
  const gained = frames.map((frame, index) => gainsSpeed(demo, frame, whatIf.frameBefore(index)));
  const goodAngles = frames.map((_, frame) => (gained[frame] ? whatIf.angleOn(frame) : undefined));
  const usualAngle = median(goodAngles, (angle) => (angle === undefined ? undefined : Math.abs(angle)));
  if (usualAngle === undefined) return [];
  const sides = sidesOf(goodAngles, turns);
  const mistakes = turns.map((turn, frame) =>
    mistakeOf(keysOf(frames[frame] as DemoFrame), turn, Boolean(gained[frame])),
  );

  const mending = (kind: KeyMistake): Change => ({
    play(recorded, frame, sim): Command {
      if (mistakes[frame] !== kind || gained[frame]) return whatIf.atRecordedAngle(recorded, frame, sim);
      const { msec, jump = false, duck = false } = recorded;
      return pushAt({ game: demo.game, msec, keys: 'side' }, sim, sides[frame] ?? 1, usualAngle, { jump, duck });
    },
  });

  return (Object.keys(SENTENCES) as KeyMistake[]).flatMap((kind) => {
    const wasted = mistakes.flatMap((mistake, frame) => (mistake === kind ? frame : []));
    if (wasted.every((frame) => gained[frame])) return [];
    const { strafe, words } = placeOf(whatIf, wasted);
    const early = 2 * wasted.filter((frame) => keyLeads(whatIf, turns, frame)).length > wasted.length;
    const angle = mean(wasted, (frame) => Math.abs(whatIf.angleOn(frame) ?? 0)) ?? 0;
    const whys = { forward: WHY.angle(whatIf, angle), 'wrong-key': WHY.mouse(whatIf, rate, 'other') };
    const why = kind === 'forward' || kind === 'wrong-key' ? whys[kind] : WHY.sync(whatIf, rate);
    return {
      kind,
      change: mending(kind),
      strafe,
      why,
      sentence: `${SENTENCES[kind](framesInWords(wasted.length), early)}${words}.`,
    };
  });
}
