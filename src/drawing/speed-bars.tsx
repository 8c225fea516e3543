import type { VNode } from 'preact';
import { type Frame, stanceOf } from '../recording/frame.ts';
import { frameAt, type Recording } from '../recording/recording.ts';
import { fixed } from './format.ts';
import { type Box, type Point, rectanglePath } from './geometry.ts';
import { DragArea } from './handle.tsx';
import { KeepOff, Label } from './label.tsx';
import { colour, type Tone } from './palette.ts';
import { Line, Marker } from './shapes.tsx';

/** Half the readout's width, in pixels. */
const READOUT_REACH = 28;

interface SpeedBarsProps {
  box: Box;
  recording: Recording;
  now: number;
  /** The speed at the top of the box. */
  fastest: number;
}

/** A bar for each frame's horizontal speed, coloured by its stance. Pressing a bar goes to its frame. */
export function SpeedBars({ box, recording, now, fastest }: SpeedBarsProps): VNode {
  const pitch = box.width / recording.frames.length;
  const width = pitch > 2.5 ? pitch - 1 : pitch + 0.1;
  const floor = box.y + box.height;
  const topOf = ({ index, speed }: Frame): Point => [
    box.x + (index + 0.5) * pitch,
    floor - (speed / fastest) * box.height,
  ];
  const bars = new Map<Tone, string>();
  for (const frame of recording.frames) {
    const [x, y] = topOf(frame);
    const tone = stanceOf(frame);
    bars.set(tone, (bars.get(tone) ?? '') + rectanglePath({ x: x - width / 2, y, width, height: floor - y }));
  }
  const current = frameAt(recording, now);
  // The readout leans away from taller bars.
  const [before, after] = [-1, 1].map(
    (way) => frameAt(recording, now + way * Math.ceil(READOUT_REACH / pitch)).speed > current.speed + 1,
  );
  const side = before === after ? 'above' : before ? 'above-right' : 'above-left';
  const [nowX, nowY] = topOf(current);
  // The tops of the bars near the readout, widened by a bar, and the line that marks the current one.
  const skyline = recording.frames
    .map(topOf)
    .filter(([x]) => Math.abs(x - nowX) < 2 * READOUT_REACH)
    .map(([x, y]): Point => [x + Math.sign(nowX - x) * pitch, y]);
  const stem: Point[] = [
    [nowX, floor],
    [nowX, nowY],
  ];
  return (
    <g>
      {[...bars].map(([tone, path]) => (
        <path d={path} fill={colour(tone)} opacity="0.55" />
      ))}
      <KeepOff lines={[skyline, stem]} />
      <Line points={stem} tone="velocity" width={2} />
      <Marker at={topOf(current)} tone="velocity" />
      <Label
        text={`${fixed(current.speed)} u/s`}
        at={topOf(current)}
        side={side}
        gap={6}
        tone="velocity"
        face="number"
      />
      <DragArea box={box} cursor="ew-resize" valuesAt={([x]) => ({ frame: (x - box.x) / pitch - 0.5 })} />
    </g>
  );
}
