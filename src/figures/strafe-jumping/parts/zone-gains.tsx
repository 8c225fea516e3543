import { extent, ticks } from 'd3-array';
import type { VNode } from 'preact';
import { AXES_ROOM, Axes, chartIn } from '../../../drawing/chart.tsx';
import { signed } from '../../../drawing/format.ts';
import { type Box, inset, type Point, pointIn } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Dots, Line, Marker, Rect } from '../../../drawing/shapes.tsx';
import type { Zone } from './zones.ts';

export const toneOf = ({ x, y }: Zone, size: number): Tone => (Math.hypot(x, y) > size ? 'gain' : 'loss');

interface GainsProps {
  box: Box;
  zones: Zone[];
  gains: Point[];
  direction: number;
  results: { size: number; gain: number; ideal: number };
}

export function Gains({ box, zones, gains, direction, results: { size, gain, ideal } }: GainsProps): VNode {
  const [low = 0, high = 0] = extent(gains, ([, each]) => each);
  const chart = chartIn(inset(box, AXES_ROOM), [0, 90], [Math.min(0, low), Math.max(2.4, ideal + 1, high)]);
  return (
    <>
      {zones.map((zone) => {
        const [left, right] = [chart.at(zone.from, 0)[0], chart.at(zone.to, 0)[0]];
        return <Rect box={{ ...chart.box, x: left, width: right - left }} tone={toneOf(zone, size)} opacity={0.1} />;
      })}
      <Axes
        chart={chart}
        across={{ name: 'wish direction on the map', unit: '°', ticks: [0, 30, 60, 90] }}
        up={{ name: 'speed gained in one frame, u/s', ticks: ticks(0, chart.up[1], 3) }}
      />
      <Line points={[chart.at(0, ideal), chart.at(90, ideal)]} tone="wish" width={1.25} dashed />
      <Dots points={gains.map((point) => chart.at(...point))} size={3.2} />
      <Marker at={chart.at(direction, gain)} size={10} tone="velocity" />
      <Label
        text={signed(gain, 2)}
        at={chart.at(direction, gain)}
        gap={9}
        side="above-left"
        face="number"
        tone="velocity"
      />
      <Label
        text="dashed: without rounding"
        at={pointIn(chart.box, 1, ideal < 1 ? 0.15 : 0.98)}
        side="above-left"
        tone="wish"
      />
      <DragArea box={chart.box} valuesAt={(point) => ({ direction: chart.worldAt(point)[0] })} />
    </>
  );
}
