import type { VNode } from 'preact';
import { fixed } from '../../../drawing/format.ts';
import { type Box, boxBetween, inset, type Point } from '../../../drawing/geometry.ts';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Player } from '../../../drawing/player.tsx';
import { Boxes, Line, Rect } from '../../../drawing/shapes.tsx';
import { sideView } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, frameByTime } from '../../../recording/recording.ts';
import type { Jump } from './jump.ts';

/** A jump is drawn against time, at this many units for each second. */
const SPREAD = 290;

export interface Server {
  /** The ticks that really run in a second, as printed. */
  rate: string;
  jump: Jump;
  /** The ticks whose push deadstrafe cuts. */
  weak: Frame[];
}

interface TicksProps {
  box: Box;
  server: Server;
  /** Seconds since take-off. */
  time: number;
  tone: Tone;
}

/** A stripe for each tick so far, in red where it is weak. */
function Stripes({ server, time, tone, boxOf }: Omit<TicksProps, 'box'> & { boxOf(frame: Frame): Box }): VNode {
  const past = server.jump.recording.frames.filter((frame) => frame.index > 0 && frame.time <= time);
  const boxes = (weak: boolean): Box[] => past.filter((frame) => server.weak.includes(frame) === weak).map(boxOf);
  return (
    <>
      <Boxes boxes={boxes(false)} tone={tone} />
      <Boxes boxes={boxes(true)} tone="loss" />
    </>
  );
}

/** A jump from the side, with a stripe under the feet on each tick. */
export function TickedJump({ box, server, time, tone }: TicksProps): VNode {
  const { recording } = server.jump;
  const view = sideView(box, { across: [-12, 0.76 * SPREAD + 22], up: [-5, 130] });
  const feetAt = (frame: Frame): Point => view.at(frame.time * SPREAD, frame.feet);
  const current = frameAt(recording, frameByTime(recording, time));
  const apex = frameAt(recording, server.jump.frames >> 1);
  const weakest = server.weak[server.weak.length >> 1];
  const player = (frame: Frame): VNode => (
    <Player
      view={view}
      recording={recording}
      frame={{ ...frame, command: { msec: 0 } }}
      x={frame.time * SPREAD}
      tone={tone}
      ghost={frame !== current}
      label={`${fixed(frame.speed)} u/s`}
    />
  );
  return (
    <>
      <Rect box={inset(box, { top: view.at(0, 0)[1] - box.y })} tone="solid" />
      <Stripes
        server={server}
        time={time}
        tone={tone}
        boxOf={(frame) => inset(boxBetween(feetAt(frame), view.at(frame.time * SPREAD, 0)), { left: -1.2 })}
      />
      <Line points={recording.frames.map(feetAt)} tone={tone} opacity={0.5} />
      {time > apex.time + 0.2 && player(apex)}
      {player(current)}
      <Label
        text={`${server.rate} ticks\na second`}
        at={[box.x + MARGIN, box.y + 8]}
        side="below-right"
        gap={0}
        tone={tone}
        size={16}
        crowded="fixed"
      />
      {weakest && <Label text="deadstrafe" at={feetAt(weakest)} side="above-left" tone="loss" />}
    </>
  );
}

/** The speed that each tick added, laid end to end. A gain of `most` fills the bar. */
export function PushBar({ box, server, time, tone, most }: TicksProps & { most: number }): VNode {
  const { recording, prestrafe } = server.jump;
  const rail = inset(box, { top: 26, bottom: 4 });
  const current = frameAt(recording, frameByTime(recording, time));
  const xOf = ({ speed }: Frame): number => rail.x + (rail.width * (speed - prestrafe)) / most;
  function brick(frame: Frame): Box {
    const x = xOf(frameAt(recording, frame.index - 1));
    return { ...rail, x, width: 0.7 * (xOf(frame) - x) };
  }
  return (
    <>
      <Rect box={rail} radius={3} />
      <Stripes server={server} time={time} tone={tone} boxOf={brick} />
      <Label
        text={`${server.rate} tick: ${current.index} pushes add ${fixed(current.speed - prestrafe)} u/s`}
        at={[rail.x, rail.y - 11]}
        side="right"
        gap={0}
        tone={tone}
        size={13}
        crowded="fixed"
        bare
      />
    </>
  );
}
