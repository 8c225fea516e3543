import type { VNode } from 'preact';
import { brief } from '../../../drawing/format.ts';
import { type Box, boxAround, clamp } from '../../../drawing/geometry.ts';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Boxes } from '../../../drawing/shapes.tsx';

/** The pixels from one row to the next. */
export const METER_ROW = 28;

interface MeterRowProps {
  top: number;
  name: string;
  full: number;
  tone: Tone;
  /** The width of each bar. */
  width: number;
  readings: { x: number; value: number }[];
}

/** Bars like those of a game's display, one for each moment drawn. */
export function MeterRow({ top, name, full, tone, width, readings }: MeterRowProps): VNode {
  const trackAt = (x: number): Box => boxAround([x, top + 21], width, 7);
  const pinned = { gap: 0, tone, crowded: 'fixed', bare: true } as const;
  return (
    <>
      <Label text={name} at={[MARGIN, top + 18]} side="right" {...pinned} />
      <Boxes boxes={readings.map(({ x }) => trackAt(x))} tone={tone} opacity={0.2} />
      <Boxes
        boxes={readings.map(({ x, value }) => ({ ...trackAt(x), width: width * clamp(value / full, 0, 1) }))}
        tone={tone}
      />
      {readings.map(({ x, value }) => (
        <Label text={brief(Math.max(0, value), 1)} at={[x, top + 8]} side="centre" face="number" {...pinned} />
      ))}
    </>
  );
}
