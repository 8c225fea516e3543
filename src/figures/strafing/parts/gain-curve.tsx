import { range } from 'd3-array';
import type { VNode } from 'preact';
import type { Chart } from '../../../drawing/chart.tsx';
import { mix, type Point, type Range } from '../../../drawing/geometry.ts';
import type { Tone } from '../../../drawing/palette.ts';
import { Area, Clip, Dots, Line } from '../../../drawing/shapes.tsx';
import { gainZone, type NextPush, speedByFormula } from '../../../techniques/push.ts';
import { type Air, zoomAt } from './air.ts';
import { gainsAt } from './one-push.ts';

const [SAMPLES, CURVE_POINTS] = [40, 120];

function spread(angles: Range, steps: number): number[] {
  return range(steps + 1).map((step) => mix(...angles, step / steps));
}

/** The `usual` angles round a right angle: widened to hold the edge of the dead zone, or narrowed for a great speed. */
export function windowFor(law: NextPush, usual: Range): Range {
  const zoomed = (angle: number): number => 90 + (angle - 90) * zoomAt(law.speed);
  return [Math.min(zoomed(usual[0]), Math.max(0, 90 - 1.15 * (90 - gainZone(law).from))), zoomed(usual[1])];
}

/** Angles across a range, each with the gain of a simulated frame. */
export function sampleGains(air: Air, speed: number, angles: Range): Point[] {
  const gainAt = gainsAt(air, speed);
  return spread(angles, SAMPLES).map((angle) => [angle, gainAt(angle)]);
}

interface GainCurveProps {
  chart: Chart;
  law: NextPush;
  samples: readonly Point[];
}

/** Gain against angle: the formula as a line, over a dot for each simulated frame. */
export function GainCurve({ chart, law, samples }: GainCurveProps): VNode {
  const { from: edge, best, to: braking } = gainZone(law);
  const angles = [...spread(chart.across, CURVE_POINTS), edge, best, braking].sort((a, b) => a - b);
  const stretches: [Tone, number, number][] = [
    ['muted', 0, edge],
    ['gain', edge, braking],
    ['loss', braking, 180],
  ];
  return (
    <Clip box={chart.box}>
      <Line points={chart.across.map((angle) => chart.at(angle, 0))} />
      {stretches.map(([tone, from, to]) => {
        const curve = angles
          .filter((angle) => angle >= from && angle <= to)
          .map((angle) => chart.at(angle, speedByFormula(law, angle) - law.speed));
        const dots = samples.filter(([angle]) => angle >= from && angle <= to).map((sample) => chart.at(...sample));
        return (
          <>
            <Area points={[chart.at(from, 0), ...curve, chart.at(to, 0)]} tone={tone} />
            <Line points={curve} tone={tone} width={1.75} />
            <Dots points={dots} tone={tone} size={4.5} />
          </>
        );
      })}
    </Clip>
  );
}
