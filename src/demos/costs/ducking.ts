import { framesInWords, type Idea } from './idea.ts';
import type { Change, WhatIf } from './what-if.ts';
import { WHY } from './why.ts';

/** Nobody ducks on the very last frame, so the better duck comes this long before standing feet would land. */
const SAFE_MSEC = 30;

function duckingFrom(first: number): Change {
  return { play: (recorded, frame) => ({ ...recorded, duck: frame >= first }) };
}

/** Tucked legs land later, but a ducked player strafes weakly, so the best duck is a late one. */
export function duckIdeas(whatIf: WhatIf): Idea[] {
  const { ground, frames, msec, replay } = whatIf;
  const standing = ground.ducked ? undefined : whatIf.fly(duckingFrom(Infinity));
  if (!standing) return [];
  const best = standing.commands.length - Math.max(2, Math.ceil(SAFE_MSEC / msec));
  if (best < 1) return [];
  const change = duckingFrom(best);
  if (!frames.at(-2)?.ducked || !replay.run.commands.at(-1)?.duck) {
    // A player who hops on has good reason to land standing.
    if (whatIf.jump.hopsOn) return [];
    const sentence = replay.run.commands.slice(0, -1).some(({ duck }) => duck)
      ? 'You let go of duck before landing: holding it keeps you in the air for longer.'
      : 'You landed standing: a duck just before the floor keeps you in the air for longer.';
    return [{ kind: 'no-duck', change, sentence, why: WHY.landingDuck(whatIf) }];
  }
  const early = best - replay.run.commands.findIndex(({ duck }) => duck);
  const sentence = `Ducking ${framesInWords(early)} later keeps your strafes at full strength.`;
  return early > 0 ? [{ kind: 'early-duck', change, sentence, why: WHY.duckedStrafe(whatIf) }] : [];
}
