import type { VNode } from 'preact';
import { towards } from '../../../drawing/above.tsx';
import { Arrow, Dimension } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, between, DEGREE, inset, type Point, pointIn, shifted } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Clip, Dots, Line, Marker } from '../../../drawing/shapes.tsx';
import { sideView } from '../../../drawing/view.ts';
import { PADDLE } from './ceiling-run.ts';

/** A frame's velocity, as [forward, upward], on either side of its move. */
export interface Move {
  before: Point;
  after: Point;
  hit: boolean;
}

interface VelocityStepsProps {
  box: Box;
  /** Every frame so far. */
  moves: Move[];
  slope: number;
  wet: boolean;
}

/** The velocity alone, enlarged, with the zigzag that its tip has made so far. */
export function VelocitySteps({ box, moves, slope, wet }: VelocityStepsProps): VNode {
  const room = inset(box, { top: 24, bottom: 28, left: 14, right: 14 });
  const top = wet ? 125 : Math.max(270, ...moves.map(({ before }) => before[1]));
  const view = sideView(room, { across: wet ? [-10, 250] : [-60, 240], up: [0, top] });
  const origin = view.at(0, 0);
  const { before, after, hit } = moves.at(-1) ?? { before: [0, 0], after: [0, 0], hit: false };
  const [from, to] = [view.at(...before), view.at(after[0], Math.max(0, after[1]))];
  const hits = moves.filter((move) => move.hit);
  const shown = hit ? undefined : hits.at(-1);
  const ruler = (speed: number): Point => shifted(view.at(speed, 0), 0, 8);
  const reach = wet ? Math.min(245, 125 / Math.sin(slope * DEGREE)) : 250;
  const far = towards(origin, slope, reach * view.scale);
  return (
    <>
      <Label text="the velocity, enlarged" at={pointIn(box, 0.5, 0)} side="below" face="plain" crowded="fixed" />
      <Clip box={box}>
        <Line points={[view.at(0, top), origin, view.at(245, 0)]} opacity={0.4} />
        <Line points={[origin, far]} width={5} opacity={0.3} />
        {wet && <Line points={[view.at(0, PADDLE), view.at(245, PADDLE)]} tone="wish" dashed />}
        {hits.length > 0 && (
          <Line points={hits.flatMap((move) => [view.at(...move.before), view.at(...move.after)])} opacity={0.7} />
        )}
        <Dots points={hits.map((move) => view.at(...move.after))} tone="gain" size={5} />
        {shown && <Line points={[origin, view.at(...shown.before)]} dashed />}
        <Line points={[view.at(...after), view.at(after[0], 0)]} tone="gain" dashed />
        <Arrow from={origin} to={from} tone="velocity" width={3} />
        {hit && <Arrow from={from} to={to} tone="loss" width={2} />}
        {hit && <Arrow from={origin} to={to} tone="gain" width={3} />}
        <Marker at={origin} />
      </Clip>
      <Label
        text="ceiling"
        at={far}
        side={wet && slope < 30 ? 'below-left' : 'right'}
        gap={8}
        face="plain"
        crowded="hide"
      />
      {wet && <Label text={`jump sets ${PADDLE} up`} at={view.at(0, PADDLE)} side="above-right" tone="wish" />}
      {hit && !wet && <Label text={`${fixed(before[1])} up`} at={from} side="left" tone="velocity" face="number" />}
      {hit && !wet && <Label text="lost in the hit" at={between(from, to, 0.4)} side="above-right" tone="loss" />}
      {after[0] > 0 && (
        <Dimension from={ruler(0)} to={ruler(after[0])} text={`${fixed(after[0])} forward`} side="below" tone="gain" />
      )}
    </>
  );
}
