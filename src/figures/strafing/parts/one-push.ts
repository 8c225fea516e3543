import { brief, signed } from '../../../drawing/format.ts';
import { DEGREE } from '../../../drawing/geometry.ts';
import type { Headline } from '../../../drawing/headline.tsx';
import type { Game } from '../../../movement/game.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { pushAt } from '../../../techniques/hands.ts';
import { bestAngle, bestTenth, type NextPush, nextPush, speedAfter } from '../../../techniques/push.ts';
import { type Air, atItsWeakest, handsFor, setupFor } from './air.ts';

/** High enough that one frame never finds the floor. */
export const MID_AIR = 4096;
const NOISE = 1e-7;

/** One frame in the air, for a player moving along +x. */
export interface OnePush {
  recording: Recording;
  law: NextPush;
  angle: number;
  shadow: number;
  /** The velocity just after the push. Quake III goes on to round it, which would blur the rule. */
  after: readonly [x: number, y: number];
  added: number;
  gain: number;
}

/** The rule's numbers for a player in open air at this speed. That player never moves on, so it can be kept. */
export function lawAt(air: Air, speed: number, ducked = false): NextPush {
  return nextPush(handsFor(air), air.game.start(setupFor(air, { speed, height: MID_AIR, ducked })), { duck: ducked });
}

export function onePush(air: Air, speed: number, angle: number, ducked = false): OnePush {
  const recorder = new Recorder(air.game, setupFor(air, { speed, height: MID_AIR, ducked }));
  recorder.step(pushAt(handsFor(air), recorder.simulation, 1, angle, { duck: ducked }));
  const law = lawAt(air, speed, ducked);
  const { after } = law.at(angle);
  return {
    recording: recorder.recording,
    law,
    angle,
    shadow: speed * Math.cos(angle * DEGREE),
    after,
    added: Math.hypot(after[0] - speed, after[1]),
    gain: speedAfter(law, angle) - speed,
  };
}

/** Gives the gain of one frame at any angle. It keeps no run, so it can be asked thousands of times. */
export function gainsAt(air: Air, speed: number): (angle: number) => number {
  const law = lawAt(air, speed);
  return (angle) => speedAfter(law, angle) - speed;
}

/** How many degrees a push at the best angle turns the velocity. */
export function bestTurn(law: NextPush): number {
  const [push, angle] = [Math.min(law.size, law.limit), bestAngle(law) * DEGREE];
  return Math.atan2(push * Math.sin(angle), law.speed + push * Math.cos(angle)) / DEGREE;
}

/** The push at the best angle, the degrees that it turns the velocity, and the mouse speed that stays at that angle. */
export function bestPush(air: Air, speed: number, ducked = false): OnePush & { turn: number; rate: number } {
  const best = onePush(air, speed, bestAngle(lawAt(air, speed, ducked)), ducked);
  const turn = Math.atan2(best.after[1], best.after[0]) / DEGREE;
  const widening = bestAngle(lawAt(air, speed + best.gain, ducked)) - best.angle;
  return { ...best, turn, rate: best.angle && ((turn + widening) * 1000) / handsFor(air).msec };
}

/** The best mouse speed for a hand that keeps one pace through a jump, in degrees a second. */
export function steadyRate(air: Air, speed: number, ducked = false): number {
  return bestPush(atItsWeakest(air), speed, ducked).rate;
}

export function toneOfGain(gain: number): 'gain' | 'muted' | 'loss' {
  if (Math.abs(gain) < NOISE) return 'muted';
  return gain > 0 ? 'gain' : 'loss';
}

export function gainReadout(game: Game, gain: number): Omit<Headline, 'verdict'> {
  return {
    label: game.frame.roundsVelocity ? 'before rounding' : 'in one frame',
    value: `${signed(gain, Math.abs(gain) < 0.1 ? 4 : 2)} u/s`,
    tone: toneOfGain(gain),
  };
}

export const FADED = 'At this speed Washoi has faded the push to nothing.';

/** Whether a push gains as much as any, to a tenth of a degree. */
export function isBest({ law, angle, gain }: OnePush): boolean {
  return gain > NOISE && speedAfter(law, angle) >= speedAfter(law, bestTenth(law));
}

/** What a frame did, and why. */
export function verdictOn(push: OnePush): string {
  const { law, added, gain, after } = push;
  if (law.size === 0) return FADED;
  if (added < NOISE) return 'The shadow already reaches the limit, so nothing is added.';
  if (gain < -NOISE)
    return `The push points too far backwards, so it ${after[0] < 0 ? 'reverses and ' : ''}shortens the velocity.`;
  if (gain < NOISE) return 'The push turns the velocity, and leaves it just as long.';
  if (isBest(push)) return 'This is the best angle at this speed, to a tenth of a degree.';
  const longer = `${brief(law.speed)} u/s becomes ${brief(law.speed + gain, gain < 0.1 ? 3 : 1)}.`;
  return added < law.size - NOISE
    ? `The push carries the tip up to the limit, and ${longer}`
    : `The push is as big as one frame allows, and ${longer}`;
}
