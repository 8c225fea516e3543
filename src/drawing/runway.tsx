import { range } from 'd3-array';
import type { VNode } from 'preact';
import type { Frame } from '../recording/frame.ts';
import type { Recording } from '../recording/recording.ts';
import { arc } from './above.tsx';
import { RoundBody } from './body.tsx';
import { boxBetween, DEGREE, type Point, type Range, shifted } from './geometry.ts';
import { KeepClear } from './label.tsx';
import { mannequin } from './mannequin.ts';
import type { Tone } from './palette.ts';
import { Area, Line } from './shapes.tsx';

/** A runway is seen from beside and above: depth is shortened, and leans to the right. */
const [DEPTH, LEAN, RISE] = [0.6, 0.3, 0.85];
const SHADOW_RADIUS = 15;

/** The point that lies x, y and z game units from another, at `scale` pixels to the unit. */
export function oblique(from: Point, scale: number, x: number, y: number, z = 0): Point {
  return shifted(from, (x + y * LEAN) * scale, -(y * DEPTH + z * RISE) * scale);
}

interface RunwayProps {
  at(x: number, y: number): Point;
  /** The stretch to draw, the width of each lane and the length of a stripe, in game units. */
  across: Range;
  lane: number;
  stripe: number;
}

/** Two lanes that meet at y = 0, with a starting line at x = 0 and stripes that show the distance. */
export function Runway({ at, across: [from, to], lane, stripe }: RunwayProps): VNode {
  const rung = (x: number): Point[] => [at(x, -lane), at(x, lane)];
  return (
    <g>
      {range(Math.floor(from / stripe), to / stripe).map((index) => (
        <Area
          points={[...rung(index * stripe), ...rung((index + 1) * stripe).reverse()]}
          tone="solid"
          opacity={index % 2 ? 0.3 : 0.48}
        />
      ))}
      <Line points={[at(from, 0), at(to, 0)]} tone="card" width={3} />
      <Line points={rung(0)} tone="card" width={4} />
    </g>
  );
}

interface RunwayPlayerProps {
  /** The spot on the runway under the player. */
  over: Point;
  scale: number;
  recording: Recording;
  frame: Frame;
  tone: Tone;
}

/** A body that faces where the player looks, above its shadow. */
export function RunwayPlayer({ over, scale, recording, frame, tone }: RunwayPlayerProps): VNode {
  const yaw = (frame.command.yaw ?? 0) * DEGREE;
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  const at = (x: number, y: number, z = 0): Point => oblique(over, scale, x, y, z);
  return (
    <g>
      <Area points={arc([0, 0], SHADOW_RADIUS, 0, 360).map(([x, y]) => at(x, y))} tone="shadow" opacity={0.2} />
      <RoundBody
        limbs={mannequin(recording, frame)}
        at={([forward, left, up]) => at(forward * cos - left * sin, forward * sin + left * cos, frame.feet + up)}
        scale={scale}
        tone={tone}
      />
      <KeepClear box={boxBetween(at(-SHADOW_RADIUS, 0, frame.top), at(SHADOW_RADIUS, 0))} />
    </g>
  );
}
