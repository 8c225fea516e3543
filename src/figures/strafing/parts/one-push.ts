import { signed } from '../../../drawing/format.ts';
import { DEGREE } from '../../../drawing/geometry.ts';
import type { Headline } from '../../../drawing/headline.tsx';
import type { Game, Simulation } from '../../../movement/game.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { pushAt } from '../../../techniques/hands.ts';
import { bestAngle, bestTenth, type NextPush, nextPush, speedAfter } from '../../../techniques/push.ts';
import { type Air, handsFor, setupFor } from './air.ts';

/** High enough that one frame never finds the floor. */
export const MID_AIR = 4096;
const NOISE = 1e-7;

/** One frame in the air, for a player moving along +x. */
export interface OnePush {
  recording: Recording;
  law: NextPush;
  angle: number;
  shadow: number;
  /** The velocity that the core left. */
  after: readonly [x: number, y: number];
  added: number;
  gain: number;
}

export function rounds(game: Game): boolean {
  return game.id === 'vq3' || game.id === 'cpm';
}

/** The velocity after `step`. Quake III's is read before it is rounded to whole numbers, which would blur the rule. */
function velocityAfter(game: Game, sim: Simulation, step: () => void): [number, number] {
  let pushed: [number, number] | undefined;
  const read = (): [number, number] => [sim.player.velocity.x, sim.player.velocity.y];
  if (rounds(game))
    sim.onStage = (stage) => {
      if (stage === 'accelerate') pushed = read();
    };
  step();
  return pushed ?? read();
}

export function onePush(air: Air, speed: number, angle: number, ducked = false): OnePush {
  const hands = handsFor(air);
  const recorder = new Recorder(air.game, setupFor(air, { speed, height: MID_AIR, ducked }));
  const sim = recorder.simulation;
  const buttons = { duck: ducked };
  const law = nextPush(hands, sim, buttons);
  const after = velocityAfter(air.game, sim, () => recorder.step(pushAt(hands, sim, 1, angle, buttons)));
  return {
    recording: recorder.recording,
    law,
    angle,
    shadow: speed * Math.cos(angle * DEGREE),
    after,
    added: Math.hypot(after[0] - speed, after[1]),
    gain: Math.hypot(...after) - speed,
  };
}

/** Gives the gain of one frame at any angle. It keeps no run, so it can be asked thousands of times. */
export function gainsAt(air: Air, speed: number, ducked = false): (angle: number) => number {
  const hands = handsFor(air);
  const start = air.game.start(setupFor(air, { speed, height: MID_AIR, ducked }));
  return (angle) => {
    const sim = start.copy();
    const step = (): void => sim.step(pushAt(hands, sim, 1, angle, { duck: ducked }));
    return Math.hypot(...velocityAfter(air.game, sim, step)) - speed;
  };
}

/** The rule's numbers for a player in open air at this speed. */
export function lawAt(air: Air, speed: number, ducked = false): NextPush {
  const { game, msec, keys } = handsFor(air);
  return nextPush({ game, msec, keys }, game.start(setupFor(air, { speed, height: MID_AIR, ducked })), {
    duck: ducked,
  });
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

function angleWithShadow(shadow: number, speed: number): number {
  return Math.abs(shadow) >= speed ? 90 - 90 * Math.sign(shadow) : Math.acos(shadow / speed) / DEGREE;
}

/** Where the dead zone ends: the angle at which the shadow just reaches the limit. */
export function edgeAngle({ speed, limit }: NextPush): number {
  return angleWithShadow(limit, speed);
}

/** Past this angle, a push costs speed. */
export function brakingAngle({ speed, limit, size }: NextPush): number {
  return angleWithShadow(-Math.min(limit, size / 2), speed);
}

export function toneOfGain(gain: number): 'gain' | 'muted' | 'loss' {
  if (Math.abs(gain) < NOISE) return 'muted';
  return gain > 0 ? 'gain' : 'loss';
}

export function gainReadout(game: Game, gain: number): Omit<Headline, 'verdict'> {
  return {
    label: rounds(game) ? 'before rounding' : 'in one frame',
    value: `${signed(gain, Math.abs(gain) < 0.1 ? 4 : 2)} u/s`,
    tone: toneOfGain(gain),
  };
}

export const FADED = 'At this speed Washoi has faded the push to nothing.';

/** What a frame did, and why. */
export function verdictOn({ law, added, gain, angle, after }: OnePush): string {
  if (law.size === 0) return FADED;
  if (added < NOISE) return 'The shadow already reaches the limit, so nothing is added.';
  if (gain < -NOISE)
    return `The push points too far backwards, so it ${after[0] < 0 ? 'reverses and ' : ''}shortens the velocity.`;
  if (gain < NOISE) return 'The push turns the velocity, and leaves it just as long.';
  if (speedAfter(law, angle) >= speedAfter(law, bestTenth(law)))
    return 'This is the best angle at this speed, to a tenth of a degree.';
  return added < law.size - NOISE
    ? 'The push fills the room under the limit, and the velocity comes out longer.'
    : 'The push is as big as one frame allows, and the velocity comes out longer.';
}
