import { range } from 'd3-array';
import type { VNode } from 'preact';
import { BodyAbove, towards } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { Axes, chartIn } from '../../../drawing/chart.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, clamp, type Point } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Area, Dots, Line } from '../../../drawing/shapes.tsx';
import { balancedSpeed, type GroundLaw } from './ground-law.ts';
import { toneAgainst } from './prestrafe-floor.tsx';
import { WIDEST_ANGLE } from './prestrafe-params.ts';
import type { Place } from './prestrafe-run.ts';

interface AngleChartProps {
  box: Box;
  law: GroundLaw;
  place: Place;
  /** Simulated pairs of angle and settled speed. */
  samples: readonly Point[];
  angle: number;
  speed: number;
  /** The highest that any angle gives. */
  best: number;
}

/** The speed that each angle settles at: simulated dots, the formula as a line, and the player on the angle shown. */
export function AngleChart({ box, law, place, samples, angle, speed, best }: AngleChartProps): VNode {
  const { limit } = law;
  const widest = Math.max(WIDEST_ANGLE, angle);
  const chart = chartIn(box, [0, widest], [limit * 0.75, best * 1.12]);
  const shown = ([, settled]: Point): boolean => settled >= chart.up[0];
  const plot = (points: readonly Point[]): Point[] => points.filter(shown).map((point) => chart.at(...point));
  const formula = range(0, widest + 0.1, 0.5).map((each): Point => [each, balancedSpeed(law, place, each)]);
  const losing = formula.map(([each, settled]) => chart.at(each, clamp(settled, chart.up[0], limit)));
  const here = chart.at(angle, Math.max(speed, chart.up[0]));
  return (
    <>
      <Axes
        chart={chart}
        across={{ name: 'angle between your view and your path', unit: '°' }}
        up={{ name: 'steady speed, u/s' }}
      />
      <Line points={[chart.at(0, limit), chart.at(widest, limit)]} tone="ink" dashed />
      <Label text={`top speed ${fixed(limit)}`} at={chart.at(0, limit)} side="below-right" tone="ink" />
      <Area points={plot(formula.filter(([, settled]) => settled >= limit - 0.01))} tone="gain" opacity={0.2} />
      <Area points={[...losing, chart.at(widest, limit), chart.at(0, limit)]} tone="loss" />
      <Line points={plot(formula)} tone="velocity" width={1.5} opacity={0.5} />
      <Dots points={plot(samples)} tone="velocity" size={4} />
      <Line points={[chart.at(angle, chart.up[0]), here]} dashed />
      <Arrow from={here} to={towards(here, 0, 46)} tone="velocity" />
      <Arrow from={here} to={towards(here, angle, 46)} tone="wish" />
      <BodyAbove at={here} size={30} yaw={angle} />
      <Label text="path" at={towards(here, 0, 46)} side="right" tone="velocity" />
      <Label text="view" at={towards(here, angle, 46)} side="above-right" gap={2} tone="wish" />
      <Label
        text={fixed(speed, 1)}
        at={here}
        side="above-left"
        gap={14}
        face="number"
        tone={toneAgainst(limit, speed)}
      />
      <DragArea box={box} cursor="ew-resize" valuesAt={(point) => ({ angle: chart.worldAt(point)[0] })} />
    </>
  );
}
