import type { VNode } from 'preact';
import { brief } from '../../../drawing/format.ts';
import { type Box, boxBetween, inset, type Point, splitRows } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Area, Clip, Line, Marker, Rect } from '../../../drawing/shapes.tsx';
import type { View } from '../../../drawing/view.ts';
import { cs16 } from '../../../movement/games/index.ts';
import type { Frame } from '../../../recording/frame.ts';
import { columnOf, frameAt, type Recording } from '../../../recording/recording.ts';

interface StaminaBandsProps {
  box: Box;
  /** The scene above, whose x the bands share. */
  view: View;
  recording: Recording;
  current: Frame;
  /** The first and last frames of the pause on the ground. */
  landed: Frame;
  ready: Frame;
  slowest: Frame;
}

interface Band {
  name: string;
  unit: string;
  tone: Tone;
  most: number;
  valueOn(frame: Frame): number;
  /** A low point to mark. */
  low?: Frame | undefined;
}

/** A game without the timer has it at zero. */
export function staminaOn(recording: Recording, frame: Frame): number {
  return recording.game.columns.includes('stamina') ? columnOf(recording, frame, 'stamina') : 0;
}

/** The speed and the stamina timer, each drawn straight under the place where the player had it. */
export function StaminaBands({ box, view, recording, current, landed, ready, slowest }: StaminaBandsProps): VNode {
  const [upper, lower] = splitRows(inset(box, { top: 26, bottom: 6 }), 74, 26);
  const xOf = ({ x }: Frame): number => view.at(x, 0)[0];
  const frames = recording.frames.slice(1);

  function band(area: Box, { name, unit, tone, most, valueOn, low }: Band): VNode {
    const floor = area.y + area.height;
    const at = (frame: Frame): Point => [xOf(frame), floor - (area.height * valueOn(frame)) / most];
    const points = frames.map(at);
    const foot = (index: number): Point => [xOf(frameAt(recording, index)), floor];
    return (
      <>
        <Rect box={area} opacity={0.6} />
        <Area points={[foot(1), ...points, foot(Infinity)]} tone={tone} opacity={0.25} />
        <Line points={points} tone={tone} width={2} />
        {low && <Marker at={at(low)} tone="loss" />}
        {low && <Label text={`down to ${brief(valueOn(low), 0)}`} at={at(low)} side="below" gap={5} tone="loss" />}
        <Marker at={at(current)} tone={tone} />
        <Label text={name} at={[area.x + MARGIN, area.y - 11]} side="right" gap={0} tone={tone} crowded="fixed" />
        <Label
          text={`${brief(valueOn(current), 0)} ${unit}`}
          at={at(current)}
          side="above-right"
          tone={tone}
          face="number"
        />
      </>
    );
  }

  return (
    <Clip box={box}>
      {band(upper, {
        name: 'speed',
        unit: 'u/s',
        tone: 'velocity',
        most: landed.speed,
        valueOn: ({ speed }) => speed,
        low: slowest.speed < landed.speed - 1 ? slowest : undefined,
      })}
      {band(lower, {
        name: 'stamina timer',
        unit: 'ms',
        tone: 'wish',
        most: cs16.jumpStamina,
        valueOn: (frame) => staminaOn(recording, frame),
      })}
      <Rect box={boxBetween([xOf(landed), box.y], [xOf(ready), lower.y + lower.height])} tone="loss" opacity={0.16} />
      <Line points={[box.y, lower.y + lower.height].map((y) => [xOf(current), y])} opacity={0.6} dashed />
      <DragArea
        box={box}
        cursor="ew-resize"
        valuesAt={([x]) => ({ frame: recording.frames.findLastIndex((frame) => xOf(frame) <= x) })}
      />
    </Clip>
  );
}
