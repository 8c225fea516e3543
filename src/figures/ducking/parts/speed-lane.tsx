import { range } from 'd3-array';
import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { type Box, inset, shifted, splitRows } from '../../../drawing/geometry.ts';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { SideScene } from '../../../drawing/side-scene.tsx';
import { SpeedBars } from '../../../drawing/speed-bars.tsx';
import { timeAxis } from '../../../drawing/timeline.tsx';
import { sideView } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';

const BARS_HEIGHT = 70;
/** Each copy of the player gets at least this many hulls' widths. */
const COPY_ROOM = 1.6;
const MOST_COPIES = 7;

interface SpeedLaneProps {
  box: Box;
  recording: Recording;
  now: number;
  /** The speed that fills the bars. */
  fastest: number;
}

/** A run as a strip of film: the player at even steps in time, over a bar for the speed on every frame. */
export function SpeedLane({ box, recording, now, fastest }: SpeedLaneProps): VNode {
  const { halfWidth, standing } = recording.body;
  const [stage, below] = splitRows(box, -BARS_HEIGHT);
  const last = recording.frames.length - 1;
  const pixelOf = timeAxis(box, last);
  const bars = { ...inset(below, { top: 26 }), x: pixelOf(-0.5), width: pixelOf(last + 0.5) - pixelOf(-0.5) };
  const view = sideView(stage, { across: [0, 1], up: [-4, Math.max(86, standing.top - standing.bottom + 12)] });
  const copies = Math.min(MOST_COPIES, Math.floor(bars.width / (COPY_ROOM * 2 * halfWidth * view.scale)));
  const moments = range(copies)
    .map((copy) => Math.round(((copy + 0.5) * last) / copies))
    .filter((index) => Math.abs(index - now) > (0.7 * last) / copies);

  function player(frame: Frame): VNode {
    const [x] = view.worldAt([pixelOf(frame.index), 0]);
    const ghost = frame.index !== now;
    const tail = view.at(x - halfWidth, frame.top + 5);
    const tip = shifted(tail, (0.75 * (bars.width / copies) * frame.speed) / fastest, 0);
    return (
      <>
        <Player view={view} recording={recording} frame={frame} x={x} ghost={ghost} />
        <Arrow from={tail} to={tip} tone="velocity" width={2} opacity={ghost ? 0.55 : 1} />
      </>
    );
  }

  return (
    <>
      <SideScene view={view} recording={recording}>
        {[...moments, now].map((index) => player(frameAt(recording, index)))}
      </SideScene>
      <Label
        text="speed"
        at={[box.x + MARGIN, bars.y + bars.height - 8]}
        face="plain"
        side="right"
        gap={0}
        crowded="fixed"
      />
      <SpeedBars box={bars} recording={recording} now={now} fastest={fastest} />
    </>
  );
}
