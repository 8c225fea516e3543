import { range } from 'd3-array';
import type { VNode } from 'preact';
import { chartIn } from '../../../drawing/chart.tsx';
import { type Box, boxBetween, type Point, type Range, shifted } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Boxes, Line, Rect } from '../../../drawing/shapes.tsx';
import { textWidth } from '../../../drawing/text.ts';
import type { View } from '../../../drawing/view.ts';
import { type DamageStep, damageAt, WALL } from './damage.ts';

const BARS = 34;
/** A plate is this many pixels high. */
const PLATE_HEIGHT = 18;

/** A sign on the wall, whose left end is at a point. */
function Plate({ text, at }: { text: string; at: Point }): VNode {
  return (
    <>
      <Rect
        box={boxBetween(shifted(at, -3, -PLATE_HEIGHT / 2), shifted(at, textWidth(text, 'bold') + 6, PLATE_HEIGHT / 2))}
        tone="card"
        radius={3}
      />
      <Label text={text} at={at} side="right" gap={2} tone="ink" crowded="fixed" bare />
    </>
  );
}

interface PriceWallProps {
  view: View;
  /** The wall's left and right edges, in pixels. */
  span: Range;
  steps: readonly DamageStep[];
  drop: number;
  highest: number;
  full: number;
  /** The game has a band of drops that always leave 1 health. */
  spares: boolean;
  /** Heights to name, unless they are 0. */
  notes: Record<string, number>;
}

/** A health bar at each height of the wall, showing what is left after a drop from there. */
export function PriceWall({
  view,
  span: [left, right],
  steps,
  drop,
  highest,
  full,
  spares,
  notes,
}: PriceWallProps): VNode {
  const wall = boxBetween([left, view.at(0, 0)[1]], [right, view.at(0, highest)[1]]);
  const chart = chartIn(wall, [0, full], [0, highest]);
  const storey = highest / BARS;
  const kept: Box[] = [];
  const lost: Box[] = [];
  const spared: Box[] = [];
  for (const height of range(1, BARS + 1).map((bar) => bar * storey)) {
    const health = full - damageAt(steps, height);
    const bar = (from: number, to: number): Box =>
      boxBetween(chart.at(from, height - 0.36 * storey), chart.at(to, height + 0.36 * storey));
    kept.push(bar(0, health));
    (spares && health === 1 ? spared : lost).push(bar(health, full));
  }
  const band = spared.length * storey * view.scale > 3 * PLATE_HEIGHT && spared[spared.length >> 1];
  return (
    <>
      <Boxes boxes={kept} tone="gain" opacity={0.4} />
      <Boxes boxes={lost} tone="loss" opacity={0.75} />
      <Boxes boxes={spared} tone="in-duck" opacity={0.6} />
      <Label text={'health left after\na drop from here'} at={chart.at(full / 2, highest)} gap={8} tone="ink" bare />
      <Line points={[chart.at(0, drop), view.at(WALL, drop)]} tone="ink" width={2} />
      {Object.entries(notes).map(
        ([name, height]) =>
          height > 0 && height < 1.05 * highest && <Plate text={`${name} ${height} u`} at={chart.at(0, height)} />,
      )}
      {band && <Plate text="leaves 1 health" at={[left, band.y + band.height]} />}
      <DragArea box={wall} cursor="ns-resize" valuesAt={(point) => ({ drop: chart.worldAt(point)[1] })} />
    </>
  );
}
