import type { VNode } from 'preact';
import { fixed, signed } from '../../../drawing/format.ts';
import { type Box, inset, type Point } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import { oblique, Runway, RunwayPlayer } from '../../../drawing/runway.tsx';
import { Area, Clip, Line, Marker } from '../../../drawing/shapes.tsx';
import { frameByX } from '../../../recording/alongside.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { framesForLine, type Landing, losesSpeed } from './landings.ts';

/** A lane's width, a stripe's length, and the height of the whole scene, in game units. */
const [LANE, STRIPE, SCENE_HEIGHT] = [84, 128, 168];
/** The runner keeps to the far side, clear of the hopper's arcs. */
const RUNNER_Y = 0.85 * LANE;

interface ChainSceneProps {
  box: Box;
  recording: Recording;
  running: Recording;
  landings: Landing[];
  /** The track's length in game units. */
  length: number;
  now: number;
}

/** A hopper racing a runner, with what each hop gains. The floor is squeezed to fit, and the players keep their size. */
export function ChainScene({ box, recording, running, landings, length, now }: ChainSceneProps): VNode {
  const [hopper, runner] = [frameAt(recording, now), frameAt(running, now)];
  const stage = inset(box, { top: 18, bottom: 26, left: MARGIN, right: 60 });
  const scale = stage.height / SCENE_HEIGHT;
  const pixelsPerUnit = stage.width / length;
  // The lanes do not lean, or the far runner would seem to be further ahead than they are.
  const at = (x: number, y: number, z = 0): Point => [
    stage.x + x * pixelsPerUnit,
    oblique([0, stage.y + stage.height], scale, 0, y + LANE, z)[1],
  ];
  const stray = Math.max(...recording.frames.map(({ y }) => Math.abs(y)));
  const weave = Math.min(pixelsPerUnit / scale, LANE / 8 / stray);
  const hopperAt = ({ x, y }: Frame, z = 0): Point => at(x, y * weave - 0.7 * LANE, z);
  const past = [...framesForLine(recording.frames.slice(0, now)), hopper];
  const [track, flight] = [past.map((frame) => hopperAt(frame)), past.map((frame) => hopperAt(frame, frame.feet))];

  function hop(landing: Landing, number: number): VNode {
    const { touch, jump = hopper } = landing;
    const before = landings[number - 1];
    const takeOff = before?.jump ?? frameAt(recording, 0);
    // The jump's own frame already has a push in it, so a landing that loses nothing is measured as it came down.
    const gain = touch.speed - (before && !losesSpeed(before) ? before.touch : takeOff).speed;
    const apex = frameAt(recording, Math.round((takeOff.index + touch.index) / 2));
    const loss = (jump.index <= now ? jump : hopper).speed - touch.speed;
    const below = { at: hopperAt(touch), side: 'below', face: 'number', crowded: 'hide' } as const;
    return (
      <>
        <Marker at={hopperAt(touch)} tone={losesSpeed(landing) ? 'loss' : 'velocity'} size={9} />
        <Label text={fixed(touch.speed)} gap={7} tone="velocity" {...below} />
        {loss < -1 && <Label text={signed(loss)} gap={25} tone="loss" {...below} />}
        {gain > 0.5 && <Label text={signed(gain)} at={hopperAt(apex, apex.feet)} gap={3} tone="gain" crowded="hide" />}
      </>
    );
  }

  return (
    <Clip box={box}>
      <Runway at={at} across={[-0.3 * length, 1.4 * length]} lane={LANE} stripe={STRIPE} />
      <RunwayPlayer over={at(runner.x, RUNNER_Y)} scale={scale} recording={running} frame={runner} tone="standing" />
      <Area points={[...flight, ...track.toReversed()]} tone="velocity" opacity={0.13} />
      <Line points={flight} tone="velocity" width={2.5} />
      {landings.filter(({ touch }) => touch.index <= now).map(hop)}
      <RunwayPlayer over={hopperAt(hopper)} scale={scale} recording={recording} frame={hopper} tone="velocity" />
      <Label text={`hopping: ${fixed(hopper.speed)}`} at={hopperAt(hopper, hopper.top)} tone="velocity" size={14} />
      <Label text={`running: ${fixed(runner.speed)}`} at={at(runner.x, RUNNER_Y, runner.top)} tone="ink" size={14} />
      <DragArea
        box={box}
        cursor="ew-resize"
        valuesAt={([x]) => ({ frame: frameByX(recording, (x - hopperAt(frameAt(recording, 0))[0]) / pixelsPerUnit) })}
      />
    </Clip>
  );
}
