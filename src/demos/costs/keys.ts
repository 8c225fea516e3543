import { greatest, mean, median, rollup } from 'd3-array';
import type { Command } from '../../movement/run.ts';
import { pushAt, type Side } from '../../techniques/hands.ts';
import { type DemoFrame, speedOf } from '../demo.ts';
import { keysOf } from '../jumps/jumps.ts';
import { type CostKind, framesInWords, type Idea } from './idea.ts';
import type { Change, Rehearsal } from './rehearsal.ts';
import { WHY } from './why.ts';

type KeyMistake = Extract<CostKind, 'overlap' | 'dead-air' | 'forward' | 'wrong-key'>;

const SENTENCES: Record<KeyMistake, (frames: string) => string> = {
  overlap: (frames) => `A and D were both down for ${frames}`,
  'dead-air': (frames) => `No key was down for ${frames}`,
  forward: (frames) => `W or S was down, and gained nothing, for ${frames}`,
  'wrong-key': (frames) => `The mouse turned against the key for ${frames}`,
};

/** A change of key a little before the mouse turns, or a sideways strafe, is no mistake if it gains speed. */
function mistakeOf(keys: string, turn: number, gained: boolean): KeyMistake | undefined {
  if (keys.endsWith('AD')) return 'overlap';
  if (keys === '') return 'dead-air';
  if (gained) return undefined;
  if (/[WS]/.test(keys)) return 'forward';
  return turn === 0 || keys === (turn > 0 ? 'A' : 'D') ? undefined : 'wrong-key';
}

/** The strafe that holds most of these frames, and the words that say so. */
function placeOf({ jump, replay }: Rehearsal, frames: readonly number[]): { strafe?: number; words: string } {
  const { strafes } = jump.card;
  const strafeOf = (frame: number): number => strafes.findLastIndex(({ first }) => first <= frame + replay.skipped) + 1;
  const counts = rollup(frames, ({ length }) => length, strafeOf);
  const [strafe = 0, count = 0] = greatest(counts, ([, each]) => each) ?? [];
  // Frames that are spread evenly belong to no one strafe.
  if (strafe === 0 || strafes.length < 2 || (counts.size > 1 && count < (1.5 * frames.length) / counts.size))
    return { words: '' };
  return {
    strafe,
    words: count === frames.length ? `, in strafe ${strafe}` : `, ${count} of them in strafe ${strafe}`,
  };
}

/** For each frame, the side to which the nearest frame that gained speed pushed. */
function sidesOf(angles: readonly (number | undefined)[]): Side[] {
  const gaining = angles.flatMap((angle, frame) => (angle === undefined ? [] : frame));
  let nearest = 0;
  return angles.map((_, frame) => {
    const distance = (place: number): number => Math.abs((gaining[place] ?? Infinity) - frame);
    while (distance(nearest + 1) < distance(nearest)) nearest++;
    return (angles[gaining[nearest] ?? 0] ?? 0) < 0 ? -1 : 1;
  });
}

/** Each makes the wasted frames of one kind strafe as this jump's good ones did. The others gain as they were recorded. */
export function keyIdeas(rehearsal: Rehearsal, turns: readonly number[], rate: number): Idea[] {
  const { frames, demo } = rehearsal;
  const gained = frames.map((frame, index) => speedOf(frame) > speedOf(rehearsal.frameBefore(index)));
  const goodAngles = frames.map((_, frame) => (gained[frame] ? rehearsal.angleOn(frame) : undefined));
  const usualAngle = median(goodAngles, (angle) => (angle === undefined ? undefined : Math.abs(angle)));
  if (usualAngle === undefined) return [];
  const sides = sidesOf(goodAngles);
  const mistakes = turns.map((turn, frame) =>
    mistakeOf(keysOf(frames[frame] as DemoFrame), turn, Boolean(gained[frame])),
  );

  const mending = (kind: KeyMistake): Change => ({
    play(recorded, frame, sim): Command {
      if (mistakes[frame] !== kind || gained[frame]) return rehearsal.atRecordedAngle(recorded, frame, sim);
      const { msec, jump = false, duck = false } = recorded;
      return pushAt({ game: demo.game, msec, keys: 'side' }, sim, sides[frame] ?? 1, usualAngle, { jump, duck });
    },
  });

  return (Object.keys(SENTENCES) as KeyMistake[]).flatMap((kind) => {
    const wasted = mistakes.flatMap((mistake, frame) => (mistake === kind ? frame : []));
    if (wasted.every((frame) => gained[frame])) return [];
    const { strafe, words } = placeOf(rehearsal, wasted);
    const why = {
      overlap: () => WHY.sync(rehearsal, rate),
      'dead-air': () => WHY.sync(rehearsal, rate),
      forward: () => WHY.angle(rehearsal, mean(wasted, (frame) => Math.abs(rehearsal.angleOn(frame) ?? 0)) ?? 0),
      'wrong-key': () => WHY.mouse(rehearsal, rate, 'other'),
    }[kind]();
    return {
      kind,
      change: mending(kind),
      strafe,
      why,
      sentence: `${SENTENCES[kind](framesInWords(wasted.length))}${words}.`,
    };
  });
}
