import { greatest, range } from 'd3-array';
import { brief } from '../../../drawing/format.ts';
import type { Point } from '../../../drawing/geometry.ts';
import type { Headline } from '../../../drawing/headline.tsx';
import { KEY_ANGLES } from '../../../techniques/hands.ts';
import { circling, steadyMouse } from '../../../techniques/strafe.ts';
import type { Results } from '../../define.ts';
import { byGame, type Slider, slider } from '../../params.ts';
import { type Air, handsFor, hasWideLimit, setupFor, zoomAt } from './air.ts';
import { gainOn, idealJump, type Jump, meanTurnRate, NO_GAIN, oneJump, scoreOf } from './jump.ts';
import { bestPush, steadyRate, toneOfGain } from './one-push.ts';

const [FASTEST, FASTEST_IN_VQ3, CURVE_POINTS] = [1200, 200, 100];

/** Whether the side key is the one that the mouse moves towards. */
type Key = 'same' | 'other';

export function rateSlider(changes: Partial<Slider> = {}): Slider {
  return slider({
    label: 'Mouse speed',
    unit: '°/s',
    min: 0,
    max: FASTEST,
    limits: [0, 10_000],
    step: 5,
    default: byGame({ vq3: 30, csgo: 140, tf2: 120, hl2: 120 }, 180),
    tone: 'wish',
    ...changes,
  });
}

/** A jump that starts with the view at the best angle, and turns it left at a steady rate. */
function steadyJump(air: Air, speed: number, rate: number, key: Key): Jump {
  const hands = handsFor(air);
  const side = key === 'same' ? 1 : -1;
  const startYaw = side * (bestPush(air, speed).angle - KEY_ANGLES[hands.keys]);
  return oneJump(air, setupFor(air, { speed }), steadyMouse(hands, circling(side), side * rate, startYaw));
}

/** Mouse speeds from still to far too fast, each with the gain of its jump. */
export function* sweepRates(air: Air, speed: number, key: Key): Generator<number, Point[]> {
  const idealRate = meanTurnRate(idealJump(air, speed).recording);
  // The game alone picks the usual range, so that a chart of it holds still while settings change.
  const turnsSlowly = steadyRate({ game: air.game }, air.game.ground.runSpeed) < 200;
  const usual = (hasWideLimit(air.game) ? FASTEST_IN_VQ3 : turnsSlowly ? FASTEST / 2 : FASTEST) * zoomAt(speed);
  const fastest = idealRate > 0.8 * usual ? 2 * idealRate : usual;
  const curve: Point[] = [];
  for (const step of range(CURVE_POINTS + 1)) {
    const rate = Number(((step / CURVE_POINTS) * fastest).toFixed(1));
    curve.push([rate, Number(steadyJump(air, speed, rate, key).gain.toFixed(1))]);
    yield step / CURVE_POINTS;
  }
  return curve;
}

export function peakOf(curve: readonly Point[]): Point {
  return greatest(curve, ([, gain]) => gain) as Point;
}

function verdictOn(
  { recording, gain, prestrafe, landing }: Jump,
  percent: number,
  rate: number,
  key: Key,
  peak: Point,
): string {
  const idle = recording.frames.slice(1).map((frame) => toneOfGain(gainOn(recording, frame)) === 'muted');
  if (key === 'other' && rate > 0 && idle.includes(true)) {
    const leaves = idle.includes(false, idle.indexOf(true));
    return `The wrong key: the mouse swings the wish direction ${leaves ? 'right through' : 'into'} the dead zone.`;
  }
  const tooFast = rate > peak[0];
  if (percent < 0 && tooFast) return 'Far too fast: the velocity cannot keep up with the view, so the key brakes.';
  const got = `${brief(prestrafe, 0)} u/s becomes ${brief(landing.speed, peak[1] < 10 ? 1 : 0)}.`;
  if (percent > 100) return `Rounding favours this path: ${got}`;
  if (percent >= 90) return `Just right: ${got}`;
  if (gain > 0 && gain >= 0.95 * peak[1]) return `About the best for a steady mouse: ${got}`;
  if (tooFast) return `Too fast: the view runs past the best angle. ${got}`;
  return gain > 0.4 * peak[1]
    ? `${got} A faster turn would gain more.`
    : `Too slow: the mouse opens too little new room. ${got}`;
}

interface SteadyTurn {
  recording: Jump['recording'];
  jump: Jump;
  ideal: Jump;
  results: Results;
  headline: Headline;
}

/** One jump at a steady mouse speed, judged against the ideal and against `peak`, the best steady speed and its gain. */
export function steadyTurn(air: Air, speed: number, rate: number, key: Key, peak: Point): SteadyTurn {
  const [jump, ideal] = [steadyJump(air, speed, rate, key), idealJump(air, speed)];
  const { gain, possible, percent } = scoreOf(jump.gain, ideal.gain);
  return {
    recording: jump.recording,
    jump,
    ideal,
    results: {
      speed,
      landing: jump.landing.speed,
      ideal: ideal.landing.speed,
      idealRate: meanTurnRate(ideal.recording),
      bestRate: 10 * Math.round(peak[0] / 10),
      efficiency: percent,
    },
    headline: {
      label: 'in one jump',
      value: `${gain} u/s`,
      tone: toneOfGain(jump.gain),
      verdict: possible === '0' ? NO_GAIN : verdictOn(jump, percent, rate, key, peak),
    },
  };
}
