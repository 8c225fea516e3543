import { range } from 'd3-array';
import type { VNode } from 'preact';
import { DEGREE, type Point } from '../../../drawing/geometry.ts';
import { Area, Dots, Line } from '../../../drawing/shapes.tsx';

export const GATE_RADIUS = 38;

export function ring(place: (cos: number, sin: number) => Point): Point[] {
  return range(0, 361, 8).map((angle) => place(Math.cos(angle * DEGREE), Math.sin(angle * DEGREE)));
}

interface GateProps {
  /** Places a point given in game units from the ring's centre. */
  at(across: number, up: number, back: number): Point;
  scale: number;
}

/** A glowing ring to mark a teleporter's exit, which in the game is only a point. */
export function Gate({ at, scale }: GateProps): VNode {
  const round = (share: number, back = 0): Point[] =>
    ring((cos, sin) => at(share * GATE_RADIUS * cos, share * GATE_RADIUS * sin, back));
  return (
    <>
      <Line points={round(1, 4)} tone="solid" width={8 * scale} />
      {[1, 0.75, 0.5, 0.25].map((share) => (
        <Area points={round(share)} tone="ducked" opacity={0.11} />
      ))}
      <Line points={round(1)} tone="ducked" width={2.2 * scale} />
      <Dots points={round(1).filter((_, step) => step % 3 === 0)} tone="card" size={1.1 * scale} />
    </>
  );
}
