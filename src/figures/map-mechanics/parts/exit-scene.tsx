import type { VNode } from 'preact';
import { type Box, DEGREE, type Point, pointIn, polyline } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { colour } from '../../../drawing/palette.ts';
import { Area } from '../../../drawing/shapes.tsx';
import { type Camera, playerSolids, projection } from '../../../drawing/solids.ts';
import { Space } from '../../../drawing/space.tsx';
import { washoi } from '../../../movement/games/index.ts';
import type { Frame } from '../../../recording/frame.ts';
import type { Recording } from '../../../recording/recording.ts';
import { GATE_RADIUS, Gate, ring } from './gate.tsx';

export const WIDTH = 2 * washoi.body.halfWidth;
const [TURN, TILT] = [24, 22];
/** The teleporter is scenery: a ring that stands behind the exit point, on a round floor. */
const GATE = { x: -34, z: 42 };
const FLOOR_RADIUS = 72;

interface ExitSceneProps {
  box: Box;
  recording: Recording;
  arrival: Frame;
  /** Where the bystander stands. */
  ahead: number;
  aside: number;
  killed: boolean;
}

/** Where, on one axis, a box at 0 and a box at `offset` both are. */
function shared(offset: number): [number, number] {
  return [Math.max(0, offset) - WIDTH / 2, Math.min(0, offset) + WIDTH / 2];
}

/** The point of the floor that a camera shows at a point of the picture. */
function onFloor({ centre, scale, target }: Camera, [x, y]: Point): Point {
  const [sin, cos] = [Math.sin(TURN * DEGREE), Math.cos(TURN * DEGREE)];
  const right = (x - centre[0]) / scale;
  const away = ((centre[1] - y) / scale + target[2] * Math.cos(TILT * DEGREE)) / Math.sin(TILT * DEGREE);
  return [right * cos - away * sin, right * sin + away * cos];
}

/** One player steps out of the teleporter, into the space where another may be standing. */
export function ExitScene({ box, recording, arrival, ahead, aside, killed }: ExitSceneProps): VNode {
  const scale = Math.min(box.width / 164, box.height / 126);
  const camera: Camera = { target: [0, 0, 30], centre: pointIn(box, 0.5, 0.51), turn: TURN, tilt: TILT, scale };
  const project = projection(camera);
  const tone = killed ? 'loss' : 'gain';
  const patch = ([left, right]: Point, [near, far]: Point): Point[] => [
    project([left, near, 0]),
    project([right, near, 0]),
    project([right, far, 0]),
    project([left, far, 0]),
  ];
  const zone = patch([-WIDTH, WIDTH], [-WIDTH, WIDTH]);
  const standing = { ...arrival, speed: 0, onGround: true };
  const solids = [
    ...playerSolids(recording, arrival, [0, 0, 0]).map((solid) => ({ ...solid, tone: 'ducked' as const })),
    ...playerSolids(recording, standing, [ahead, aside, 0]).map((solid) => ({ ...solid, tone }) as const),
  ];
  const floorAt = (z: number): Point[] => ring((cos, sin) => project([FLOOR_RADIUS * cos, FLOOR_RADIUS * sin, z]));
  const height = arrival.top - arrival.feet;
  return (
    <>
      <Area points={floorAt(-5)} tone="solid" opacity={1} />
      <Area points={floorAt(0)} tone="wash" opacity={1} />
      <path
        d={`${polyline(zone)}z`}
        fill={colour('loss')}
        fill-opacity="0.13"
        stroke={colour('loss')}
        stroke-dasharray="3 4"
      />
      {killed && <Area points={patch(shared(ahead), shared(aside))} tone="loss" opacity={0.7} />}
      <Gate scale={scale} at={(across, up, back) => project([GATE.x - back, across, GATE.z + up])} />
      <Space model={{ camera, solids }} />
      <Label
        text={'teleporter\nexit'}
        at={project([GATE.x - 8, -GATE_RADIUS / 2, 78])}
        side="left"
        gap={8}
        tone="ducked"
      />
      <Label text="you" at={project([0, 0, height + 8])} tone="ducked" size={14} />
      <Label text={killed ? 'killed' : 'safe'} at={project([ahead, aside, height + 8])} tone={tone} size={14} />
      <Label text="telefrag zone" at={project([0, -WIDTH, 0])} side="below-left" gap={2} tone="loss" bare />
      <Handle
        at={project([ahead, aside, 0])}
        label="Bystander"
        tone={tone}
        across="ahead"
        up="aside"
        valuesAt={(point) => ({ ahead: onFloor(camera, point)[0], aside: onFloor(camera, point)[1] })}
      />
    </>
  );
}
