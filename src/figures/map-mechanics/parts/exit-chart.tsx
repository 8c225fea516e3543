import type { VNode } from 'preact';
import { AXES_ROOM, Axes, chartIn } from '../../../drawing/chart.tsx';
import { type Box, inset, type Point } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Line, Marker } from '../../../drawing/shapes.tsx';
import { vq3, washoi } from '../../../movement/games/index.ts';
import { dive } from './dive.ts';

const DROPS = [40, 80, 120, 160, 200, 240];
const LONG_DROPS = [40, 200, 400, 600, 800, 1000];
const CURVES = [
  { name: 'Washoi', game: washoi, side: 'above-left' as const },
  { name: 'Quake III', game: vq3, side: 'below-left' as const },
];

/** For each curve, the speed out of the exit after a dive from each height. */
export type ExitSpeeds = Record<number, number>[];

/** As a sweep, this runs at build time, so the page does not load Quake III to draw one line. */
export function* sweepExits(): Generator<number, ExitSpeeds> {
  const speeds: ExitSpeeds = [];
  for (const { game } of CURVES) {
    const exitFrom = (drop: number) => [drop, Math.round(dive(game, drop).arrival.speed)];
    speeds.push(Object.fromEntries([...DROPS, ...LONG_DROPS].map(exitFrom)));
    yield speeds.length / CURVES.length;
  }
  return speeds;
}

interface ExitChartProps {
  box: Box;
  speeds: ExitSpeeds;
  drop: number;
  speed: number;
}

/** The speed out of the exit against the height of the dive, with the reader's own dive marked. */
export function ExitChart({ box, speeds, drop, speed }: ExitChartProps): VNode {
  const long = drop > 240;
  const [drops, top] = long ? [LONG_DROPS, 2000] : [DROPS, 1000];
  const chart = chartIn(inset(box, { ...AXES_ROOM, left: 60, right: 26 }), [40, Math.max(...drops)], [0, top]);
  const curves = CURVES.map((curve, index) => ({
    ...curve,
    points: drops.map((each): Point => [each, speeds[index]?.[each] ?? 0]),
  }));
  return (
    <>
      <Axes
        chart={chart}
        across={{ name: 'height of the dive, u', ticks: drops }}
        up={{ name: 'speed coming out, u/s', ticks: [0, 0.4 * top, 0.8 * top] }}
      />
      {curves.map(({ name, side, points }) => (
        <>
          <Line points={points.map((point) => chart.at(...point))} tone="velocity" width={2} opacity={0.6} />
          <Label text={name} at={chart.at(...(points[2] as Point))} side={side} tone="velocity" />
        </>
      ))}
      <Marker at={chart.at(drop, speed)} size={9} />
      <DragArea box={chart.box} valuesAt={(point) => ({ drop: chart.worldAt(point)[0] })} />
    </>
  );
}
