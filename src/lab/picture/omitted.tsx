import type { VNode } from 'preact';
import { type Box, pointIn, shifted } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';

/** Says so when a view has left brushes out. */
export function Omitted({ box, drawn, inSight }: { box: Box; drawn: number; inSight: number }): VNode | null {
  const text = `the nearest ${drawn} of ${inSight} brushes`;
  const at = shifted(pointIn(box, 1, 0), -10, 0);
  return drawn < inSight ? <Label text={text} at={at} side="below-left" face="plain" /> : null;
}
