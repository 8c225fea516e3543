import type { VNode } from 'preact';
import { brief } from '../../../drawing/format.ts';
import { type Box, boxBetween, inset, type Point } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Area, Clip, Line, Marker, Rect } from '../../../drawing/shapes.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';

export interface Band {
  name: string;
  unit: string;
  tone: Tone;
  most: number;
  valueOn(frame: Frame): number;
  /** A low point to mark. */
  low?: Frame | undefined;
  /** The one point to name, in place of the value under the playhead. */
  named?: { frame: Frame; text: string };
}

interface ValueBandProps {
  box: Box;
  /** The scene above, whose x the band shares. */
  view: View;
  recording: Recording;
  current: Frame;
  band: Band;
  /** The first and last frames of a stretch to tint. */
  shaded: [Frame, Frame];
}

/** One number of a run, drawn straight under the place where the player had it. */
export function ValueBand({ box, view, recording, current, band, shaded: [from, to] }: ValueBandProps): VNode {
  const { name, unit, tone, most, valueOn, low, named } = band;
  const area = inset(box, { top: 26, bottom: 6 });
  const floor = area.y + area.height;
  const xOf = ({ x }: Frame): number => view.at(x, 0)[0];
  const at = (frame: Frame): Point => [xOf(frame), floor - (area.height * valueOn(frame)) / most];
  const foot = (index: number): Point => [xOf(frameAt(recording, index)), floor];
  const points = recording.frames.slice(1).map(at);
  return (
    <Clip box={box}>
      <Rect box={area} opacity={0.6} />
      <Area points={[foot(1), ...points, foot(Infinity)]} tone={tone} opacity={0.25} />
      <Line points={points} tone={tone} width={2} />
      <Rect box={boxBetween([xOf(from), box.y], [xOf(to), floor])} tone="loss" opacity={0.16} />
      <Line points={[box.y, floor].map((y) => [xOf(current), y])} opacity={0.6} dashed />
      {low && <Marker at={at(low)} tone="loss" />}
      {low && <Label text={`dips to ${brief(valueOn(low), 0)}`} at={at(low)} side="below-left" gap={5} tone="loss" />}
      <Marker at={at(named?.frame ?? current)} tone={tone} />
      <Label text={name} at={[area.x + MARGIN, area.y - 11]} side="right" gap={0} tone={tone} crowded="fixed" />
      <Label
        text={named?.text ?? `${brief(valueOn(current), 0)} ${unit}`}
        at={at(named?.frame ?? current)}
        side={named ? 'below' : 'above-right'}
        tone={tone}
        face="number"
      />
      <DragArea
        box={box}
        cursor="ew-resize"
        valuesAt={([x]) => ({ frame: recording.frames.findLastIndex((frame) => xOf(frame) <= x) })}
      />
    </Clip>
  );
}
