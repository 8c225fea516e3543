import type { VNode } from 'preact';
import { AXES_ROOM, Axes, chartIn } from '../../../drawing/chart.tsx';
import { type Box, inset, type Point } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Line, Marker } from '../../../drawing/shapes.tsx';
import { vq3, washoi } from '../../../movement/games/index.ts';
import { dive } from './dive.ts';
import { remembered } from './remembered.ts';

const DROPS = [40, 80, 120, 160, 200, 240];
const LONG_DROPS = [40, 200, 400, 600, 800, 1000];
const CURVES = [
  { name: 'Washoi', game: washoi, side: 'above-left' as const },
  { name: 'Quake III', game: vq3, side: 'below-left' as const },
];

const curvesOver = remembered((drops: number[]) =>
  CURVES.map((curve) => ({
    ...curve,
    points: drops.map((drop): Point => [drop, dive(curve.game, drop).arrival.speed]),
  })),
);

/** The speed out of the exit against the height of the dive, with the reader's own dive marked. */
export function ExitChart({ box, drop, speed }: { box: Box; drop: number; speed: number }): VNode {
  const long = drop > 240;
  const [drops, top] = long ? [LONG_DROPS, 2000] : [DROPS, 1000];
  const chart = chartIn(inset(box, { ...AXES_ROOM, left: 60, right: 26 }), [40, Math.max(...drops)], [0, top]);
  return (
    <>
      <Axes
        chart={chart}
        across={{ name: 'height of the dive, u', ticks: drops }}
        up={{ name: 'speed coming out, u/s', ticks: [0, 0.4 * top, 0.8 * top] }}
      />
      {curvesOver(drops).map(({ name, side, points }) => (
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
