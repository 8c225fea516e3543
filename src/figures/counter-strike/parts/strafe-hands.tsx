import type { VNode } from 'preact';
import { KeyPad } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { brief } from '../../../drawing/format.ts';
import { boxAround, type Point, shifted } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Line, Rect } from '../../../drawing/shapes.tsx';
import type { Command } from '../../../movement/run.ts';

interface StrafeHandsProps {
  /** The lower right corner of the room that the hands take. */
  corner: Point;
  command: Command;
  /** The mouse's speed to the left, in centimetres a second. */
  pace: number;
}

/** The keys held, and the mouse beside them. */
export function StrafeHands({ corner, command, pace }: StrafeHandsProps): VNode {
  const mouse = shifted(corner, -26, -42);
  return (
    <>
      <KeyPad at={shifted(mouse, -86, 6)} command={command} />
      <Rect box={boxAround(mouse, 22, 34)} tone="solid" radius={11} />
      <Line points={[shifted(mouse, 0, -12), shifted(mouse, 0, -5)]} tone="muted" width={3} />
      <Arrow from={shifted(mouse, -15, 0)} to={shifted(mouse, -15 - Math.min(36, 3 * pace), 0)} tone="wish" />
      <Label
        text={`${brief(pace, 0)} cm/s`}
        at={shifted(mouse, 18, 17)}
        side="below-left"
        gap={2}
        tone="wish"
        face="number"
      />
    </>
  );
}
