import { greatest, range } from 'd3-array';
import { FloorGrid, KeyPad } from '../../drawing/above.tsx';
import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { fixed } from '../../drawing/format.ts';
import { clamp, inset, type Point, pointIn, shifted, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Area, Clip, Line } from '../../drawing/shapes.tsx';
import { viewAround } from '../../drawing/view.ts';
import { frameAt } from '../../recording/recording.ts';
import { KEY_ANGLES } from '../../techniques/hands.ts';
import { circling, steadyMouse } from '../../techniques/strafe.ts';
import { anyGame } from '../any-game.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import {
  type Air,
  accelerationSlider,
  airFrameLength,
  airSpeed,
  handsFor,
  hasWideLimit,
  setupFor,
  zoomAt,
} from './parts/air.ts';
import { gainOn, idealJump, type Jump, meanTurnRate, NO_GAIN, oneJump, scoreOf } from './parts/jump.ts';
import { bestPush, toneOfGain } from './parts/one-push.ts';
import { GhostPath, placeOf, Strafer } from './parts/path.tsx';

const [FASTEST, FASTEST_IN_VQ3, CURVE_POINTS] = [1200, 200, 100];

/** A jump that starts with the view at the best angle, and turns it left at a steady rate. */
function steadyJump(air: Air, speed: number, rate: number, key: 'same' | 'other'): Jump {
  const hands = handsFor(air);
  const side = key === 'same' ? 1 : -1;
  const startYaw = side * (bestPush(air, speed).angle - KEY_ANGLES[hands.keys]);
  return oneJump(air, setupFor(air, { speed }), steadyMouse(hands, circling(side), side * rate, startYaw));
}

/** `peak` is the top of the chart's curve: the best steady mouse speed, and its gain. */
function verdictOn({ recording, gain }: Jump, percent: number, rate: number, key: string, peak: Point): string {
  const idle = recording.frames.slice(1).map((frame) => toneOfGain(gainOn(recording, frame)) === 'muted');
  if (key === 'other' && rate > 0 && idle.includes(true)) {
    const leaves = idle.includes(false, idle.indexOf(true));
    return `The wrong key: the mouse swings the wish direction ${leaves ? 'right through' : 'into'} the dead zone.`;
  }
  const tooFast = rate > peak[0];
  if (percent < 0 && tooFast) return 'Far too fast: the wish direction swings behind you, and brakes.';
  const got = `${fixed(percent)}% of the ideal gain.`;
  if (percent > 100) return `Rounding favours this path: ${got}`;
  if (percent >= 90) return `Just right: ${got}`;
  if (gain > 0 && gain >= 0.95 * peak[1]) return `About the best for a steady mouse: ${got}`;
  return tooFast
    ? `Too fast: the view runs past the best angle. ${got}`
    : `Too slow: the mouse opens too little new room. ${got}`;
}

export default defineFigure({
  title: 'Your mouse speed sets the angle for you',
  caption: 'One jump from above, with the mouse moving steadily left. Green dots gain and red ones lose.',
  params: {
    rate: slider({
      label: 'Mouse speed',
      unit: '°/s',
      min: 0,
      max: FASTEST,
      limits: [0, 10_000],
      step: 5,
      default: (game) => (hasWideLimit(game) ? 30 : 180),
      tone: 'wish',
    }),
    speed: airSpeed({ label: 'Take-off speed' }),
    key: choice({ label: 'Key', options: { same: 'A, with the mouse', other: 'D, against it' } }),
    game: anyGame('source'),
    acceleration: accelerationSlider(),
    msec: airFrameLength({ min: 4 }),
  },
  height: { wide: 330, narrow: 440 },

  sweep: {
    uses: ['speed', 'key', 'game', 'acceleration', 'msec'],
    *run({ speed, key, ...air }) {
      const curve: Point[] = [];
      const usual = (hasWideLimit(air.game) ? FASTEST_IN_VQ3 : FASTEST) * zoomAt(speed);
      const idealRate = meanTurnRate(idealJump(air, speed).recording);
      const fastest = idealRate > 0.8 * usual ? 2 * idealRate : usual;
      for (const step of range(CURVE_POINTS + 1)) {
        const rate = Number(((step / CURVE_POINTS) * fastest).toFixed(1));
        curve.push([rate, Number(steadyJump(air, speed, rate, key).gain.toFixed(1))]);
        yield step / CURVE_POINTS;
      }
      return curve;
    },
  },

  compute({ rate, speed, key, ...air }, curve) {
    const jump = steadyJump(air, speed, rate, key);
    const ideal = idealJump(air, speed);
    const score = scoreOf(jump.gain, ideal.gain);
    const peak = greatest(curve, ([, gain]) => gain) as Point;
    const idealRate = meanTurnRate(ideal.recording);
    return {
      recording: jump.recording,
      jump,
      ideal,
      score,
      curve,
      focus: jump.frames,
      results: {
        speed,
        rate,
        landing: jump.landing.speed,
        ideal: ideal.landing.speed,
        idealRate,
        efficiency: score.percent,
        sync: 100 * jump.sync,
      },
      headline: {
        label: 'in one jump',
        value: `${score.gain} u/s`,
        tone: toneOfGain(jump.gain),
        verdict: score.possible === '0' ? NO_GAIN : verdictOn(jump, score.percent, rate, key, peak),
      },
    };
  },

  draw({ recording, jump, ideal, score, curve }, { box, narrow, now }, { rate, speed }) {
    const [stage, plot] = narrow ? splitRows(box, 240, 6) : splitColumns(box, 410);
    const least = { across: [-0.22 * speed, 0.8 * speed], up: [-0.1 * speed, 0.68 * speed] } as const;
    const view = viewAround(stage, least, [...recording.frames, ...ideal.recording.frames]);
    const top = Math.max(110 * zoomAt(speed), ideal.gain * 1.25);
    const [fastest] = curve.at(-1) as Point;
    const chart = chartIn(
      inset(plot, { ...AXES_ROOM, right: 22 }),
      [0, Math.max(fastest, rate > FASTEST ? rate : 0)],
      [Math.min(-0.6 * top, 1.15 * jump.gain), top],
    );
    const level = (gain: number): Point[] => chart.across.map((each) => chart.at(each, gain));
    const filled = (keep: (gain: number) => number): Point[] => [
      ...curve.map(([x, gain]) => chart.at(x, keep(gain))),
      chart.at(fastest, 0),
      chart.at(0, 0),
    ];
    const current = frameAt(recording, now);
    const grip = chart.at(clamp(rate, ...chart.across), Math.min(jump.gain, top));
    const valuesAt = (point: Point): { rate: number } => ({ rate: chart.worldAt(point)[0] });
    return (
      <>
        <FloorGrid view={view} />
        <Clip box={stage}>
          <GhostPath view={view} recording={ideal.recording} />
          <Strafer view={view} recording={recording} now={now} />
        </Clip>
        <KeyPad at={shifted(pointIn(stage, 1, 0), -44, 32)} command={frameAt(recording, 1).command} />
        <Label
          text={`${fixed(current.speed)} u/s`}
          at={placeOf(view, current)}
          side={current.x > speed * 0.5 ? 'below' : 'right'}
          gap={26}
          tone="velocity"
          face="number"
        />
        <Label
          text={`ideal: ${fixed(ideal.landing.speed)}`}
          at={placeOf(view, ideal.landing)}
          side={ideal.landing.x > speed * 0.5 ? 'above-left' : 'right'}
          gap={8}
        />
        <Label text="take-off" at={view.at(0, 0)} side="below" face="plain" crowded="hide" />
        <Axes
          chart={chart}
          across={{ name: 'mouse speed, degrees a second' }}
          up={{ name: 'speed gained in the jump, u/s' }}
        />
        <Clip box={chart.box}>
          <Area points={filled((gain) => Math.max(0, gain))} tone="gain" opacity={0.2} />
          <Area points={filled((gain) => Math.min(0, gain))} tone="loss" opacity={0.2} />
          <Line points={level(0)} />
          <Line points={level(ideal.gain)} dashed />
          <Line points={curve.map((point) => chart.at(...point))} tone="ink" width={1.75} />
        </Clip>
        <Label
          text={`ideal: +${score.possible}`}
          at={chart.at(chart.across[1], ideal.gain)}
          side="above-left"
          gap={2}
        />
        {rate > chart.across[1] && <Label text="off the chart" at={grip} side="left" gap={16} tone="wish" />}
        <Handle at={grip} label="Mouse speed" tone="wish" across="rate" area={chart.box} valuesAt={valuesAt} />
      </>
    );
  },

  table: ({ recording, ideal }) => comparisonTable({ steady: recording, ideal: ideal.recording }),
});
