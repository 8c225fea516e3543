import type { VNode } from 'preact';
import { chartIn } from '../../../drawing/chart.tsx';
import { fixed } from '../../../drawing/format.ts';
import { inset, type Point, splitRows } from '../../../drawing/geometry.ts';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import { oblique, Runway, RunwayPlayer } from '../../../drawing/runway.tsx';
import { Area, Clip, Line, Marker } from '../../../drawing/shapes.tsx';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import type { Layout } from '../../define.ts';
import { costs, type Landing, outline } from './landings.ts';
import { SpeedWall } from './speed-wall.tsx';

/** A lane's width and a stripe's length, in game units. */
const [LANE, STRIPE] = [84, 128];
/** The runner keeps to the far side, clear of the hopper's arcs. */
const RUNNER_Y = 0.78 * LANE;

interface ChainSceneProps extends Layout {
  recording: Recording;
  running: Recording;
  landings: Landing[];
  /** Of the track, in game units. */
  length: number;
  /** The speed at the top of the wall. */
  fastest: number;
}

/** A hopper racing a runner. The floor is squeezed to fit, and the players keep their size. */
export function ChainScene({
  recording,
  running,
  landings,
  length,
  fastest,
  box,
  narrow,
  now,
}: ChainSceneProps): VNode {
  const [stage, wall] = splitRows(box, narrow ? 172 : 245);
  const [hopper, runner] = [frameAt(recording, now), frameAt(running, now)];
  const scale = narrow ? 1 : 1.5;
  const chart = chartIn(inset(wall, { left: MARGIN, right: narrow ? 60 : 88, top: 22 }), [0, length], [0, fastest]);
  const squeeze = chart.box.width / length / scale;
  const at = (x: number, y: number, z = 0): Point =>
    oblique([chart.at(x, 0)[0], stage.y + stage.height], scale, 0, y + LANE, z);
  const stray = Math.max(...recording.frames.map(({ y }) => Math.abs(y)));
  const weave = Math.min(squeeze, LANE / 2 / stray);
  const hopperAt = ({ x, y }: Frame, z = 0): Point => at(x, y * weave - LANE / 2, z);
  const past = [...outline(recording.frames.slice(0, now)), hopper];
  const [track, flight] = [past.map((frame) => hopperAt(frame)), past.map((frame) => hopperAt(frame, frame.feet))];
  const abreast = Math.abs(hopperAt(hopper)[0] - at(runner.x, RUNNER_Y)[0]) < 70;
  return (
    <Clip box={box}>
      <Runway at={at} across={[-0.3 * length, 1.4 * length]} lane={LANE} stripe={STRIPE} />
      <Line points={[at(runner.x, -LANE), at(runner.x, LANE)]} tone="standing" width={1.5} opacity={0.6} dashed />
      <RunwayPlayer over={at(runner.x, RUNNER_Y)} scale={scale} recording={running} frame={runner} tone="standing" />
      <Area points={[...flight, ...track.toReversed()]} tone="velocity" opacity={0.13} />
      <Line points={track} tone="velocity" width={1.5} opacity={0.45} />
      <Line points={flight} tone="velocity" width={2.5} />
      {landings.map((landing) => {
        const { touch } = landing;
        const tone = costs(landing) ? 'loss' : 'gain';
        return (
          touch.index <= now && (
            <>
              <Line points={[hopperAt(touch), at(touch.x, -LANE)]} tone={tone} />
              <Marker at={hopperAt(touch)} tone={tone} size={9} />
            </>
          )
        );
      })}
      <RunwayPlayer over={hopperAt(hopper)} scale={scale} recording={recording} frame={hopper} tone="velocity" />
      <Label
        text={`hopping: ${fixed(hopper.speed)}`}
        at={hopperAt(hopper, abreast ? -8 : hopper.top)}
        side={abreast ? 'below' : 'above'}
        tone="velocity"
        size={13}
      />
      <Label
        text={`running: ${fixed(runner.speed)}`}
        at={at(runner.x, RUNNER_Y, runner.top)}
        tone="standing"
        size={13}
      />
      <SpeedWall box={wall} chart={chart} recording={recording} landings={landings} now={now} narrow={narrow} />
    </Clip>
  );
}
