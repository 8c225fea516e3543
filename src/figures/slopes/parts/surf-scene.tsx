import { extent, range } from 'd3-array';
import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import {
  type Box,
  between,
  boxBetween,
  clamp,
  contains,
  mix,
  type Point,
  pointIn,
  type Range,
} from '../../../drawing/geometry.ts';
import { KeepClear, Label } from '../../../drawing/label.tsx';
import { Area, Line } from '../../../drawing/shapes.tsx';
import {
  axesOf,
  type Camera,
  type Capsule,
  dot,
  type Model,
  type Point3,
  type Polyhedron,
  playerSolids,
  plus,
  projection,
} from '../../../drawing/solids.ts';
import { Space } from '../../../drawing/space.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { faceY, HEIGHT, LENGTH, START_DEPTH } from './surf-run.ts';

const STRIPES = 12;
const ARROW_SECONDS = 0.25;
const GHOST_SPACING = 110;
/** The ramp's least width in pixels, which keeps the rider large. */
const LEAST_WIDTH = 660;
const LOOK_AHEAD = 60;

/** A prism, striped so that distance along it can be seen. */
function rampSolids(slope: number): Model['solids'] {
  const foot = faceY(slope, HEIGHT);
  const section = (x: number): [Point3, Point3, Point3] => [
    [x, 0, 0],
    [x, foot, -HEIGHT],
    [x, -foot, -HEIGHT],
  ];
  const stripes = range(STRIPES).map((stripe): Polyhedron => {
    const [ridge, near, far] = section((stripe * LENGTH) / STRIPES);
    const [nextRidge, nextNear, nextFar] = section(((stripe + 1) * LENGTH) / STRIPES);
    return {
      faces: [
        [ridge, near, nextNear, nextRidge],
        [ridge, nextRidge, nextFar, far],
      ],
      tone: stripe % 2 ? 'line' : 'solid',
    };
  });
  const edge = (from: Point3, to: Point3): Capsule => ({ from, to, radius: 0.9, tone: 'muted' });
  // The ridge is drawn in pieces, so that each is painted at its own depth.
  const ridge = range(0, LENGTH, LENGTH / STRIPES).map((x) => edge([x, 0, 0], [x + LENGTH / STRIPES, 0, 0]));
  const [[top, bottom], [farTop, farBottom]] = [section(0), section(LENGTH)];
  return [
    ...stripes,
    ...ridge,
    edge(top, bottom),
    edge(bottom, farBottom),
    edge(farTop, farBottom),
    { faces: [section(0).reverse(), section(LENGTH)], tone: 'solid' },
  ];
}

/** The largest view that fits the ramp's near face and a player on its ridge. In a narrow box it follows the rider. */
function cameraFor(box: Box, slope: number, angles: Pick<Camera, 'turn' | 'tilt'>, rider: Frame): Camera {
  const { right, up } = axesOf(angles);
  const foot = faceY(slope, HEIGHT);
  const corners = [0, LENGTH].flatMap((x): Point3[] => [
    [x, 16, 56],
    [x, foot - 8, -HEIGHT],
  ]);
  const reachAlong = (axis: Point3): Range => extent(corners, (corner) => dot(corner, axis)) as [number, number];
  const [across, upward] = [reachAlong(right), reachAlong(up)];
  const scale = Math.min(
    Math.max(box.width, LEAST_WIDTH) / (across[1] - across[0]),
    box.height / (upward[1] - upward[0]),
  );
  const spare = Math.max(0, across[1] - across[0] - box.width / scale) / 2;
  const middle = mix(...across, 0.5);
  const shown = clamp(dot([rider.x + LOOK_AHEAD, rider.y, rider.feet], right), middle - spare, middle + spare);
  const target = plus(plus([0, 0, 0], right, shown), up, mix(...upward, 0.5));
  return { target, centre: pointIn(box, 0.5, 0.5), ...angles, scale };
}

interface SurfSceneProps {
  box: Box;
  recording: Recording;
  /** The same start with no key held, where that is a different ride. */
  adrift: Recording | undefined;
  now: number;
  slope: number;
  turn: number;
  tilt: number;
}

/** The ramp, the rider, and the track that the hull's inner edge leaves on the face. */
export function SurfScene({ box, recording, adrift, now, slope, turn, tilt }: SurfSceneProps): VNode {
  const frame = frameAt(recording, now);
  const camera = cameraFor(box, slope, { turn, tilt }, frame);
  const project = projection(camera);
  const track = ({ x, y, feet }: Frame): Point => project([x, y + recording.body.halfWidth, feet]);
  const level = (x: number): Point => project([x, faceY(slope, START_DEPTH), -START_DEPTH]);
  const ghosts = [0, 0.25, 0.5, 0.75, 1]
    .map((share) => frameAt(recording, Math.round(share * recording.frames.length)))
    .filter((ghost, index, all) => index === 0 || ghost.x - (all[index - 1]?.x ?? 0) > GHOST_SPACING || index === 4)
    .filter(({ x }) => Math.abs(x - frame.x) > GHOST_SPACING);
  const solids = [
    ...rampSolids(slope),
    ...ghosts.flatMap((ghost) => playerSolids(recording, ghost).filter((solid) => !('faces' in solid))),
    ...playerSolids(recording, frame).map((solid) => ('faces' in solid ? solid : { ...solid, tone: 'ink' as const })),
  ];
  const waist: Point3 = [frame.x, frame.y, (frame.feet + frame.top) / 2];
  const tip = project(plus(waist, [frame.vx, frame.vy, frame.vz], ARROW_SECONDS));
  const head = (of: Frame): Point => project([of.x, of.y, of.top + 2]);
  const slipping = adrift && track(frameAt(adrift, Math.floor(0.9 * (adrift.frames.length - 1))));
  const past = recording.frames.slice(0, now + 1);
  return (
    <>
      <Space model={{ camera, solids }} />
      <Area points={[...past.map(track), level(frame.x)]} tone="velocity" opacity={0.14} />
      <Line points={[level(0), level(LENGTH)]} dashed />
      {contains(box, level(LENGTH * 0.45)) && (
        <Label text="starting height" at={level(LENGTH * 0.45)} side="above-right" face="plain" crowded="hide" />
      )}
      {adrift && <Trail frames={adrift.frames} at={track} tone="loss" />}
      {slipping && contains(box, slipping) && (
        <Label text="with no key" at={slipping} side="right" gap={10} tone="loss" />
      )}
      <Line points={past.map(track)} tone="velocity" width={6} opacity={0.2} />
      <Trail frames={recording.frames} at={track} now={now} tone="velocity" />
      {[frame, ...ghosts].map(({ x, y, feet, top }) => (
        <KeepClear box={boxBetween(project([x - 12, y - 12, top]), project([x + 12, y + 12, feet]))} />
      ))}
      <Arrow from={between(project(waist), tip, 0.15)} to={tip} tone="velocity" width={3} />
      <Label
        text={`${fixed(Math.hypot(frame.speed, frame.vz))} u/s`}
        at={tip}
        side="right"
        tone="velocity"
        face="number"
      />
      {ghosts
        .filter((ghost) => contains(box, head(ghost)))
        .map((ghost) => (
          <Label text={fixed(Math.hypot(ghost.speed, ghost.vz))} at={head(ghost)} face="number" crowded="hide" />
        ))}
    </>
  );
}
