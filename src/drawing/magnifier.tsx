import type { ComponentChildren, VNode } from 'preact';
import { type Box, boxBetween, type Point, pointIn, polyline, rectanglePath } from './geometry.ts';
import { KeepClear, Label } from './label.tsx';
import { colour, type Tone } from './palette.ts';
import { Clip, Rect } from './shapes.tsx';
import type { View } from './view.ts';

/** The corners of the side of `box` that faces `other`. */
function facingSide(box: Box, other: Box): [Point, Point] {
  const [[x, y], [otherX, otherY]] = [pointIn(box, 0.5, 0.5), pointIn(other, 0.5, 0.5)];
  const gapAcross = Math.abs(otherX - x) - (box.width + other.width) / 2;
  const gapDown = Math.abs(otherY - y) - (box.height + other.height) / 2;
  const [right, below] = [Number(otherX > x), Number(otherY > y)];
  return gapAcross > gapDown
    ? [pointIn(box, right, 0), pointIn(box, right, 1)]
    : [pointIn(box, 0, below), pointIn(box, 1, below)];
}

interface MagnifierProps {
  /** The scene, and the close-up of it that the children draw in. */
  of: Pick<View, 'at'>;
  lens: View;
  /** Written above the close-up. */
  label?: string;
  tone?: Tone;
  /** Leaves out the beam, for a scene that has panned away from the place. */
  detached?: boolean;
  children: ComponentChildren;
}

/** An enlarged piece of a scene, for things as thin as the ground layer, with a beam from the place that it shows. */
export function Magnifier({ of, lens, label, tone = 'muted', detached, children }: MagnifierProps): VNode {
  const { box, across, up } = lens;
  const spot = boxBetween(of.at(across[0], up[0]), of.at(across[1], up[1]));
  const beam = [...facingSide(spot, box), ...facingSide(box, spot).reverse()];
  return (
    <>
      {!detached && <path d={`${polyline(beam)}z`} fill={colour(tone)} opacity="0.09" />}
      <Rect box={box} tone="card" />
      <Clip box={box}>{children}</Clip>
      <path d={(detached ? '' : rectanglePath(spot)) + rectanglePath(box)} stroke={colour(tone)} stroke-width="1.25" />
      {!detached && <KeepClear box={spot} />}
      {label && <Label text={label} at={pointIn(box, 0.5, 0)} gap={2} face="plain" tone={tone} crowded="fixed" />}
    </>
  );
}
