import type { VNode } from 'preact';
import type { Chart } from '../../../drawing/chart.tsx';
import { fixed } from '../../../drawing/format.ts';
import type { Box, Point } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Area, Line } from '../../../drawing/shapes.tsx';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, frameByX, type Recording } from '../../../recording/recording.ts';
import { costs, type Landing, outline } from './landings.ts';

type SpeedOf = (frame: Frame) => number;

interface SpeedWallProps {
  box: Box;
  /** Speed against distance along the track above. */
  chart: Chart;
  recording: Recording;
  landings: Landing[];
  now: number;
  narrow: boolean;
}

/** The speed so far, under each hop: what it took off with, what it gained on top, and what its landing lost. */
export function SpeedWall({ box, chart, recording, landings, now, narrow }: SpeedWallProps): VNode {
  const [start, current] = [frameAt(recording, 0), frameAt(recording, now)];
  const at = ({ x, speed }: Frame): Point => chart.at(x, speed);
  const made = landings.filter(({ touch }) => touch.index <= now);
  const jumps = made.flatMap(({ jump }) => jump ?? []);
  const kept = (frame: Frame): number =>
    Math.min(frame.speed, (jumps.findLast(({ index }) => index <= frame.index) ?? start).speed);
  const running = (frame: Frame): number => Math.min(start.speed, kept(frame));
  const past = [...outline(recording.frames.slice(0, now)), current];

  function layer(name: string, tone: Tone, opacity: number, low: SpeedOf, high: SpeedOf): VNode {
    const edge = (speedOf: SpeedOf): Point[] => past.map((frame) => chart.at(frame.x, speedOf(frame)));
    const middle = chart.at(current.x, (low(current) + high(current)) / 2);
    return (
      <>
        <Area points={[...edge(high), ...edge(low).reverse()]} tone={tone} opacity={opacity} />
        {high(current) > low(current) + 1 && <Label text={name} at={middle} side="right" gap={6} tone={tone} />}
      </>
    );
  }

  return (
    <g>
      {layer('running\nspeed', 'standing', 0.16, () => 0, running)}
      {layer(narrow ? 'kept' : 'kept from\nearlier hops', 'velocity', 0.3, running, kept)}
      {layer(narrow ? 'gained' : 'gained in\nthis hop', 'gain', 0.75, kept, ({ speed }) => speed)}
      {made.map((landing) => {
        const { touch, jump = current } = landing;
        const after = jump.index <= now ? jump : current;
        const tone = costs(landing) ? 'loss' : 'gain';
        return (
          <>
            <Line points={[[at(touch)[0], box.y], at(touch)]} tone={tone} opacity={0.5} />
            {costs(landing) && <Line points={[at(touch), at(after)]} tone="loss" width={4} />}
            <Line points={[at(after), chart.at(after.x, 0)]} tone="card" width={1.5} />
            <Label
              text={fixed(touch.speed)}
              at={at(touch)}
              side="above-left"
              gap={2}
              tone="ink"
              face="number"
              crowded="hide"
            />
          </>
        );
      })}
      <DragArea
        box={box}
        cursor="ew-resize"
        valuesAt={(point) => ({ frame: frameByX(recording, chart.worldAt(point)[0]) })}
      />
    </g>
  );
}
