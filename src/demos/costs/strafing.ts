import { greatest, sum } from 'd3-array';
import { AIR_SPEED_CAP } from '../../movement/games/goldsrc/facts.ts';
import { RADIANS_PER_DEGREE } from '../../movement/input.ts';
import { headingOf, wrapAngle } from '../../techniques/hands.ts';
import { alternating, steadyMouse } from '../../techniques/strafe.ts';
import { type DemoFrame, speedOf } from '../demo.ts';
import { turnsCorner } from '../jumps/corner.ts';
import { keysOf } from '../jumps/jumps.ts';
import type { Idea } from './idea.ts';
import { keyIdeas } from './keys.ts';
import type { Change, WhatIf } from './what-if.ts';
import { WHY } from './why.ts';

/** A mouse that moves slower than this, in degrees a second, is not being used to strafe. */
const IDLE_RATE = 20;
/** A jump that lands this much slower than it began, in u/s, was braked. */
const LEAST_BRAKING = 10;
/** A jump was strafed if a side key was down, or speed rose, on this share of its frames. */
const LEAST_STRAFING = 1 / 3;
const MORE_STRAFES = 2;
const MOUSE_SCALES = [0.5, 0.65, 0.8, 1.25, 1.5, 2];
/** What a beginner can do at once: a few strafes at a steady rate. */
const PLAIN_STRAFES = { count: 4, rates: [90, 180, 270] };

function longestOf<T>(whatIf: WhatIf, options: readonly T[], changeFor: (option: T) => Change): T {
  return greatest(options, (option) => whatIf.fly(changeFor(option))?.distance ?? 0) as T;
}

/** In degrees a second: no push turns the velocity faster than this, so only a faster mouse outruns it. */
function fastestTurn({ jump, msec }: WhatIf): number {
  return (1000 * AIR_SPEED_CAP) / (jump.card.prestrafe * msec * RADIANS_PER_DEGREE);
}

/** Keeps the keys and the rhythm, and makes every sweep of the mouse wider or narrower. */
function mouseIdea(whatIf: WhatIf, turns: readonly number[], rate: number): Idea {
  let swept = 0;
  const sweeps = turns.map((turn) => {
    swept += turn;
    return swept;
  });
  const scaled = (scale: number): Change => ({
    play: (recorded, frame) => ({ ...recorded, yaw: (recorded.yaw ?? 0) + (scale - 1) * (sweeps[frame] ?? swept) }),
  });
  const scale = longestOf(whatIf, MOUSE_SCALES, scaled);
  const [was, better] = [Math.round(rate), Math.round(rate * scale)];
  const change = scaled(scale);
  // A slower mouse may gain less speed and still go further.
  const gainsLess = (whatIf.fly(change)?.speed ?? 0) < (whatIf.fly()?.speed ?? 0);
  if (scale < 1 && (gainsLess || rate < fastestTurn(whatIf))) {
    const how = gainsLess ? 'gains less speed, but flies straighter' : 'goes further';
    const sentence = `Your sweeps were too wide: ${better}° a second in place of ${was}° ${how}.`;
    return { kind: 'fast-mouse', change, sentence, why: WHY.strafeCount(whatIf) };
  }
  const sentence = `Your mouse was too ${scale > 1 ? 'slow' : 'fast'}: ${was}° a second, where ${better}° goes further.`;
  return { kind: scale > 1 ? 'slow-mouse' : 'fast-mouse', change, sentence, why: WHY.mouse(whatIf, rate) };
}

function firstStrafesIdea(whatIf: WhatIf): Idea {
  const { demo, frames, msec, replay } = whatIf;
  const hands = { game: demo.game, msec, keys: 'side' } as const;
  const heading = headingOf(demo.game.start(replay.setup));
  const strafing = (rate: number): Change =>
    whatIf.flownBy(steadyMouse(hands, alternating(frames.length / PLAIN_STRAFES.count), rate, heading));
  const rate = longestOf(whatIf, PLAIN_STRAFES.rates, strafing);
  const lost = whatIf.jump.card.prestrafe - speedOf(frames.at(-2) ?? (frames[0] as DemoFrame));
  return {
    kind: 'no-strafe',
    change: strafing(rate),
    sentence: `You ${lost > LEAST_BRAKING ? `lost ${Math.round(lost)} u/s` : 'gained little'} in the air: try A and D in turn, twice each, with the mouse following at ${rate}° a second.`,
    why: WHY.mouse(whatIf, rate),
  };
}

/** Every frame pushes at its recorded angle to the velocity, and so gains as it did, but the side changes more often. */
function moreStrafesIdea(whatIf: WhatIf): Idea {
  const { frames, jump } = whatIf;
  const count = jump.card.strafes.length;
  const mirrored = (phase: number): Change => {
    const steering = alternating(frames.length / (count + MORE_STRAFES - (phase % 1 ? 1 : 0)), phase);
    return {
      play(recorded, frame, sim) {
        const flip = steering(sim) * (whatIf.angleOn(frame) ?? 0) < 0 ? -1 : 1;
        return whatIf.atRecordedAngle(recorded, frame, sim, flip);
      },
    };
  };
  return {
    kind: 'few-strafes',
    change: mirrored(longestOf(whatIf, [0, 0.5, 1, 1.5], mirrored)),
    sentence: `${count + MORE_STRAFES} strafes in place of ${count}, at the same sync, keep the path straighter.`,
    why: WHY.strafeCount(whatIf, count + MORE_STRAFES),
  };
}

export function strafingIdeas(whatIf: WhatIf): Idea[] {
  const { frames, jump } = whatIf;
  const turns = frames.map(({ yaw }, frame) => wrapAngle(yaw - whatIf.frameBefore(frame).yaw));
  const rate = (1000 * sum(turns, Math.abs)) / sum(frames, ({ msec }) => msec);
  const keyed = frames.filter((frame) => /[AD]/.test(keysOf(frame))).length / frames.length;
  const sync = jump.card.sync ?? 0;
  const strafed = rate >= IDLE_RATE && sync > 0 && Math.max(keyed, sync) >= LEAST_STRAFING;
  // Only the ideas about keys keep the path's shape.
  if (turnsCorner(jump)) return strafed ? keyIdeas(whatIf, turns, rate) : [];
  if (!strafed) return [firstStrafesIdea(whatIf)];
  const wantsStraight = jump.card.strafes.length > 0 && jump.card.distance !== null && !jump.hopsOn;
  return [
    ...keyIdeas(whatIf, turns, rate),
    mouseIdea(whatIf, turns, rate),
    ...(wantsStraight ? [moreStrafesIdea(whatIf)] : []),
  ];
}
