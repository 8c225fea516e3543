import type { VNode } from 'preact';
import { signed } from '../../../drawing/format.ts';
import { type Box, boxBetween, inset, pointIn } from '../../../drawing/geometry.ts';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { panels } from '../../../drawing/panels.tsx';
import { RunwayPlayer } from '../../../drawing/runway.tsx';
import { Boxes, Rect } from '../../../drawing/shapes.tsx';
import { sideView } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, frameByTime } from '../../../recording/recording.ts';
import type { Jump } from './jump.ts';

/** A jump is drawn against time, at this many units for each second. */
const SPREAD = 290;
/** `RunwayPlayer` shortens heights by this share, so the stripes under its feet do too. */
const RISE = 0.85;
const BAR_HEIGHT = 30;

export interface Server {
  /** The rate that really runs, such as "100 tick". */
  name: string;
  jump: Jump;
  /** For each frame, whether deadstrafe cuts its push. */
  weak: boolean[];
}

interface ServerRowProps {
  box: Box;
  server: Server;
  /** Seconds since take-off. */
  time: number;
  /** The gain that fills the bar. */
  most: number;
  tone: Tone;
}

/** A jump from the side with a stripe for each tick, and a bar of the speed that those ticks added. */
export function ServerRow({ box, server: { name, jump, weak }, time, most, tone }: ServerRowProps): VNode {
  const { recording, prestrafe } = jump;
  const [scene, sums] = panels(box, [{ weight: 1, stacked: 2.2 }, 1]);
  const view = sideView(scene, { across: [-8, 0.76 * SPREAD + 24], up: [-5, 112] });
  const current = frameAt(recording, frameByTime(recording, time));
  const past = recording.frames.slice(1, current.index + 1);
  const placeOf = (frame: Frame, height: number) => view.at(frame.time * SPREAD, RISE * height);
  const stripe = (frame: Frame): Box =>
    inset(boxBetween(placeOf(frame, frame.feet), placeOf(frame, 0)), { left: -1.4 });

  const rail = inset(sums, { left: MARGIN, right: MARGIN, top: sums.height - BAR_HEIGHT - 4, bottom: 4 });
  const xOf = ({ speed }: Frame): number => rail.x + (rail.width * (speed - prestrafe)) / most;
  function brick(frame: Frame): Box {
    const x = xOf(frameAt(recording, frame.index - 1));
    return { ...rail, x, width: 0.7 * (xOf(frame) - x) };
  }

  const weakened = past.filter(({ index }) => weak[index]);
  const strong = past.filter(({ index }) => !weak[index]);
  const weakest = weakened[weakened.length >> 1];
  const text = { gap: 0, tone, size: 16, crowded: 'fixed', bare: true } as const;
  return (
    <>
      <Rect box={inset(scene, { top: view.at(0, 0)[1] - scene.y, left: MARGIN, right: MARGIN })} tone="solid" />
      <Rect box={rail} radius={3} />
      <Boxes boxes={[...strong.map(stripe), ...strong.map(brick)]} tone={tone} />
      <Boxes boxes={[...weakened.map(stripe), ...weakened.map(brick)]} tone="loss" />
      <RunwayPlayer over={placeOf(current, 0)} scale={view.scale} recording={recording} frame={current} tone={tone} />
      <Label text={name} at={[scene.x + MARGIN, scene.y + 30]} side="right" {...text} size={20} />
      <Label
        text={`${current.index} pushes: ${signed(current.speed - prestrafe)} u/s`}
        at={pointIn(rail, 0, -0.45)}
        side="right"
        {...text}
      />
      {weakest && <Label text="deadstrafe" at={placeOf(weakest, weakest.feet)} tone="loss" />}
    </>
  );
}
