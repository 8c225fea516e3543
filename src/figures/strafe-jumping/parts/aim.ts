import { range } from 'd3-array';
import { brief, signed } from '../../../drawing/format.ts';
import { cpm, vq3 } from '../../../movement/games/index.ts';
import type { Command } from '../../../movement/run.ts';
import { holdKeys, KEY_ANGLES } from '../../../techniques/hands.ts';
import { bestTenth, type GainZone, gainZone, nextPush, speedAfter, speedByFormula } from '../../../techniques/push.ts';
import type { Outcome } from '../../define.ts';
import { choice, gameSwitch, slider, type Values } from '../../params.ts';
import { airFrame, flightSpeed, MSEC, moving } from './runs.ts';
import { HALF_FIELD } from './screen.tsx';

export const AIM_PARAMS = {
  look: slider({
    label: 'View, left of course',
    unit: '°',
    min: -50,
    max: 90,
    limits: [-90, 90],
    step: 0.5,
    default: 16,
    tone: 'standing',
  }),
  speed: flightSpeed({ whole: true, min: 300 }),
  keys: choice({ label: 'Keys', options: { diagonal: 'W + A', forward: 'W', side: 'A' } }),
  game: gameSwitch(vq3, cpm),
};

interface Aim extends Outcome {
  command: Command;
  zone: GainZone;
  /** What a simulated frame gains, at views across the screen. */
  samples: { yaw: number; gain: number }[];
  /** What the article's formula gains, with the wish at this angle from the velocity. */
  formula(angle: number): number;
  results: Record<
    'min' | 'best' | 'max' | 'gain' | 'push' | 'bestLook' | 'bestGain' | 'formulaError' | 'limitWithJump',
    number
  >;
}

function verdictOf(angle: number, { from, best, to }: GainZone, named: number): string {
  const wish = `The wish is ${brief(angle, 1)}° off course`;
  if (angle < from) return `${wish}. Nothing is added until ${brief(from, 1)}°.`;
  if (angle < best) return `${wish}: only part of the push fits under the limit.`;
  if (angle > to) return `${wish}. Past ${brief(to, 1)}° the push brakes.`;
  return `${wish} and gets the whole push. The best is ${brief(named, 1)}°.`;
}

/** One frame in the air, looking `look` degrees to the left of the velocity. */
export function aimOf({ game, look, speed, keys }: Values<typeof AIM_PARAMS>): Aim {
  const [hands, keyAngle] = [{ game, msec: MSEC, keys }, KEY_ANGLES[keys]];
  const { simulation } = moving(game, speed, 0, 32);
  const push = nextPush(hands, simulation);
  const formula = (angle: number): number => speedByFormula(push.at(angle), angle) - speed;
  const gainLooking = (yaw: number): number => speedAfter(push, yaw + keyAngle) - speed;
  const [zone, gain] = [gainZone(push), gainLooking(look)];
  const { recording, end } = airFrame(game, speed, 0, holdKeys(hands, 1, look));
  const yaws = range(Math.ceil((look - HALF_FIELD) / 3) * 3, look + HALF_FIELD, 3);
  const samples = yaws.map((yaw) => ({ yaw, gain: gainLooking(yaw) }));
  const shown = signed(gain, Math.abs(gain) < 0.1 ? 4 : 2);
  return {
    recording,
    command: end.command,
    zone,
    samples,
    formula,
    results: {
      min: zone.from,
      best: zone.best,
      max: zone.to,
      gain,
      push: push.size,
      limitWithJump: nextPush(hands, simulation, { jump: true }).limit,
      bestLook: zone.best - keyAngle,
      bestGain: formula(zone.best),
      formulaError: Math.max(...samples.map((sample) => Math.abs(sample.gain - formula(sample.yaw + keyAngle)))),
    },
    headline: {
      label: 'gain this frame',
      value: `${shown} u/s`,
      success: shown.startsWith('+'),
      verdict: verdictOf(Math.abs(look + keyAngle), zone, bestTenth(push)),
    },
  };
}
