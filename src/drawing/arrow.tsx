import type { VNode } from 'preact';
import { between, boxAround, type Point, shifted } from './geometry.ts';
import { KeepClear, Label } from './label.tsx';
import type { Side } from './label-layout.ts';
import type { Tone } from './palette.ts';
import { Area, Line } from './shapes.tsx';

interface ArrowProps {
  from: Point;
  to: Point;
  tone: Tone;
  width?: number;
  dashed?: boolean;
  opacity?: number;
}

/** An arrow whose tip lands exactly on `to`. A short one gets a smaller head, and one of no length is not drawn. */
export function Arrow({ from, to, tone, width = 2.5, dashed, opacity = 1 }: ArrowProps): VNode | null {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (length < 0.5) return null;
  const head = Math.min(5 + 2 * width, length);
  const neck = between(to, from, head / length);
  const [acrossX, acrossY] = [(neck[1] - to[1]) * 0.42, (to[0] - neck[0]) * 0.42];
  return (
    <g opacity={opacity}>
      {length > head && <Line points={[from, neck]} tone={tone} width={width} dashed={dashed} />}
      <Area points={[to, shifted(neck, acrossX, acrossY), shifted(neck, -acrossX, -acrossY)]} tone={tone} opacity={1} />
      <KeepClear box={boxAround(between(neck, to), head * 0.8)} />
    </g>
  );
}

interface DimensionProps {
  from: Point;
  to: Point;
  text: string;
  side?: Side;
  tone?: Tone;
}

/** A measuring line with a tick at each end and its value beside it. */
export function Dimension({ from, to, text, side = 'right', tone = 'ink' }: DimensionProps): VNode {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
  const [tickX, tickY] = [((from[1] - to[1]) / length) * 4, ((to[0] - from[0]) / length) * 4];
  const tick = (end: Point): Point[] => [end, shifted(end, tickX, tickY), shifted(end, -tickX, -tickY), end];
  return (
    <>
      <Line points={[...tick(from), ...tick(to)]} tone={tone} width={1.25} />
      <Label text={text} at={between(from, to)} side={side} gap={6} tone={tone} face="number" />
    </>
  );
}
