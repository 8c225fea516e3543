import { least } from 'd3-array';
import type { VNode } from 'preact';
import type { Chart } from '../../../drawing/chart.tsx';
import type { Point } from '../../../drawing/geometry.ts';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Player, Velocity } from '../../../drawing/player.tsx';
import { Line, Marker } from '../../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';

export function slowestOf(recording: Recording): Frame {
  return least(recording.frames, ({ speed }) => speed) ?? frameAt(recording, 0);
}

interface LaneProps {
  view: View;
  chart: Chart;
  recording: Recording;
  now: number;
  name: string;
  tone: Tone;
  moments: (Frame | undefined)[];
  /** Where its name goes on the chart. */
  side: 'above' | 'below';
}

/** One player in the race onto the box, and their line on the chart of speeds. */
export function Lane({ view, chart, recording, now, name, tone, moments, side }: LaneProps): VNode {
  const current = frameAt(recording, now);
  const plotted = ({ time, speed }: Frame): Point => chart.at(time, speed);
  return (
    <>
      <SideScene view={view} recording={recording}>
        <Ghosts view={view} recording={recording} frames={moments} current={current} />
        <Player view={view} recording={recording} frame={current} />
        <Trail frames={recording.frames} at={({ x, feet }) => view.at(x, feet)} now={now} />
        <Velocity view={view} frame={current} />
      </SideScene>
      <Label
        text={name}
        at={[view.box.x + MARGIN, view.box.y + 10]}
        side="right"
        gap={0}
        tone={tone}
        size={14}
        crowded="fixed"
      />
      <Line points={recording.frames.map(plotted)} tone={tone} width={2} />
      <Marker at={plotted(current)} tone={tone} />
      <Label
        text={name.toLowerCase()}
        at={plotted(slowestOf(recording))}
        side={side}
        gap={side === 'above' ? 8 : 4}
        tone={tone}
      />
    </>
  );
}
