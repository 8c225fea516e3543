import { greatest, mean, sum } from 'd3-array';
import { headingOf, wrapAngle } from '../../techniques/hands.ts';
import { alternating, steadyMouse } from '../../techniques/strafe.ts';
import { keysOf } from '../jumps/jumps.ts';
import type { Idea } from './idea.ts';
import { keyIdeas } from './keys.ts';
import type { Change, Rehearsal } from './rehearsal.ts';
import { WHY } from './why.ts';

/** A mouse that moves slower than this, in degrees a second, is not being used to strafe. */
const IDLE_RATE = 20;
/** In degrees, from the take-off to the landing. */
const LEAST_CORNER = 45;
/** A jump was strafed if a side key was down, or speed rose, on this share of its frames. */
const LEAST_STRAFING = 1 / 3;
const MORE_STRAFES = 2;
const MOUSE_SCALES = [0.5, 0.65, 0.8, 1.25, 1.5, 2];
/** What a beginner can do at once: a few strafes at a steady rate. */
const PLAIN_STRAFES = { count: 4, rates: [90, 180, 270] };

function longestOf<T>(rehearsal: Rehearsal, options: readonly T[], changeFor: (option: T) => Change): T {
  return greatest(options, (option) => rehearsal.fly(changeFor(option))?.distance ?? 0) as T;
}

/** Keeps the keys and the rhythm, and makes every sweep of the mouse wider or narrower. */
function mouseIdea(rehearsal: Rehearsal, turns: readonly number[], rate: number): Idea {
  // Where several strafes turn a corner, the corner is no mistake and stays as it was.
  const corner = rehearsal.jump.card.strafes.length > 1 && Math.abs(sum(turns)) > LEAST_CORNER ? (mean(turns) ?? 0) : 0;
  let swept = 0;
  const sweeps = turns.map((turn) => {
    swept += turn - corner;
    return swept;
  });
  const scaled = (scale: number): Change => ({
    play: (recorded, frame) => ({ ...recorded, yaw: (recorded.yaw ?? 0) + (scale - 1) * (sweeps[frame] ?? swept) }),
  });
  const scale = longestOf(rehearsal, MOUSE_SCALES, scaled);
  const [was, better] = [Math.round(rate), Math.round(rate * scale)];
  return {
    kind: scale > 1 ? 'slow-mouse' : 'fast-mouse',
    change: scaled(scale),
    sentence: `Your mouse was too ${scale > 1 ? 'slow' : 'fast'}: ${was}° a second, where ${better}° goes further.`,
    why: WHY.mouse(rehearsal, rate),
  };
}

function firstStrafesIdea(rehearsal: Rehearsal): Idea {
  const { demo, frames, msec, replay } = rehearsal;
  const hands = { game: demo.game, msec, keys: 'side' } as const;
  const heading = headingOf(demo.game.start(replay.setup));
  const strafing = (rate: number): Change =>
    rehearsal.flownBy(steadyMouse(hands, alternating(frames.length / PLAIN_STRAFES.count), rate, heading));
  const rate = longestOf(rehearsal, PLAIN_STRAFES.rates, strafing);
  return {
    kind: 'no-strafe',
    change: strafing(rate),
    sentence: `You gained little in the air: try A and D in turn, twice each, with the mouse following at ${rate}° a second.`,
    why: WHY.mouse(rehearsal, rate),
  };
}

/** Every frame pushes at its recorded angle to the velocity, and so gains as it did, but the side changes more often. */
function moreStrafesIdea(rehearsal: Rehearsal): Idea {
  const { frames, jump } = rehearsal;
  const count = jump.card.strafes.length;
  const mirrored = (phase: number): Change => {
    const steering = alternating(frames.length / (count + MORE_STRAFES - (phase % 1 ? 1 : 0)), phase);
    return {
      play(recorded, frame, sim) {
        const flip = steering(sim) * (rehearsal.angleOn(frame) ?? 0) < 0 ? -1 : 1;
        return rehearsal.atRecordedAngle(recorded, frame, sim, flip);
      },
    };
  };
  return {
    kind: 'few-strafes',
    change: mirrored(longestOf(rehearsal, [0, 0.5, 1, 1.5], mirrored)),
    sentence: `${count + MORE_STRAFES} strafes in place of ${count}, at the same sync, keep the path straighter.`,
    why: WHY.strafeCount(rehearsal),
  };
}

export function strafingIdeas(rehearsal: Rehearsal): Idea[] {
  const { frames, jump } = rehearsal;
  const turns = frames.map(({ yaw }, frame) => wrapAngle(yaw - rehearsal.frameBefore(frame).yaw));
  const rate = (1000 * sum(turns, Math.abs)) / sum(frames, ({ msec }) => msec);
  const keyed = frames.filter((frame) => /[AD]/.test(keysOf(frame))).length / frames.length;
  const sync = jump.card.sync ?? 0;
  if (!(rate >= IDLE_RATE) || sync === 0 || Math.max(keyed, sync) < LEAST_STRAFING)
    return [firstStrafesIdea(rehearsal)];
  // In the middle of a run, a curve may well be the way to the next block.
  const wantsStraight = jump.card.strafes.length > 0 && jump.card.distance !== null && !jump.hopsOn;
  return [
    ...keyIdeas(rehearsal, turns, rate),
    mouseIdea(rehearsal, turns, rate),
    ...(wantsStraight ? [moreStrafesIdea(rehearsal)] : []),
  ];
}
