import type { VNode } from 'preact';
import { brushFaces } from '../../drawing/brush-faces.ts';
import { fixed } from '../../drawing/format.ts';
import { type Box, clamp, contains, type Point, pointIn } from '../../drawing/geometry.ts';
import { DragArea } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import type { Tone } from '../../drawing/palette.ts';
import { Clip, Dots } from '../../drawing/shapes.tsx';
import { axesOf, type Camera, dot, playerSolids, plus, projection } from '../../drawing/solids.ts';
import { Space } from '../../drawing/space.tsx';
import { SEE_THROUGH } from '../../drawing/terrain.tsx';
import type { Brush, Triple } from '../../movement/run.ts';
import { frameAlongside } from '../../recording/alongside.ts';
import type { Frame } from '../../recording/frame.ts';
import type { Recording } from '../../recording/recording.ts';
import { frameAt } from '../../recording/recording.ts';
import { wrapAngle } from '../../techniques/hands.ts';
import { type Bounds, grown, meets, sizeOf, triple } from '../bounds.ts';
import { SCALES, trimmed } from './framing.ts';
import { PANS } from './look.ts';
import { nearest } from './nearest.ts';
import { Omitted } from './omitted.tsx';
import { Shots } from './shots.tsx';
import { OVERLAY_TONE, type Subject } from './subject.ts';
import { framesInSight, ghostFrames, Trails } from './trails.tsx';

const DEGREES_PER_PIXEL = 0.4;
/** Scenery is cut off this far round the subject, like a model on a table. */
const RIM: Triple = [48, 64, 12];

function cameraOn(box: Box, bounds: Bounds, { look, framing }: Subject): Camera {
  const { right, up } = axesOf(look);
  const size = sizeOf(bounds);
  const along = (direction: Triple): number =>
    dot(
      size,
      triple((axis) => Math.abs(direction[axis])),
    );
  const fit = Math.min((box.width - 16) / along(right), (box.height - 12) / along(up));
  const scale = clamp(fit, SCALES.least / 2, SCALES.most) * look.zoom;
  // The closer the view, the more it follows the player.
  const follow = Math.max(0, 1 - fit / scale);
  const target = triple((axis) => {
    const middle = (bounds[0][axis] + bounds[1][axis]) / 2;
    return middle + (framing.focus[axis] - middle) * follow + look[PANS[axis]];
  });
  return { target, centre: pointIn(box, 0.5, 0.5), turn: look.turn, tilt: look.tilt, scale };
}

/** Whether one box can hide another, from a camera in the direction `back`. */
function isBehind(a: Bounds, b: Bounds, back: Triple): boolean {
  const beyond = (near: Bounds, far: Bounds): boolean =>
    ([0, 1, 2] as const).some((axis) =>
      back[axis] > 0 ? far[1][axis] <= near[0][axis] : far[0][axis] >= near[1][axis],
    );
  return beyond(b, a) && !beyond(a, b);
}

/** Puts brushes in the order to paint them. Sorting by their middles would put a long floor over a box that stands on it. */
function backToFront(brushes: Brush[], back: Triple): Brush[] {
  const order: Brush[] = [];
  const placed = new Set<Brush>();
  function place(brush: Brush): void {
    if (placed.has(brush)) return;
    placed.add(brush);
    for (const other of brushes) if (!placed.has(other) && isBehind(other.box, brush.box, back)) place(other);
    order.push(brush);
  }
  brushes.forEach(place);
  return order;
}

/** The players and their paths are drawn over the world, so that no wall hides them. */
export function SpaceView({ box, subject }: { box: Box; subject: Subject }): VNode {
  const { recording, overlay, names, world, shots, now, look, framing, path } = subject;
  const bounds = grown(framing.bounds, RIM);
  const camera = cameraOn(box, bounds, subject);
  const at = projection(camera);
  const origin = ({ x, y, z }: Frame): Point => at([x, y, z]);
  const reach = (2 * box.width) / camera.scale;
  const around = grown([camera.target, camera.target], [reach, reach, reach]);
  const sight = trimmed({ box: bounds }, around).box;
  const inSight = world.filter((brush) => meets(brush.box, sight));
  const drawn = nearest(inSight, framing.focus).map((brush) => trimmed(brush, sight));
  const frames = framesInSight(recording, subject, box, at);
  const current = frameAt(recording, now);
  const other = overlay && frameAlongside(overlay, current);
  const isFloor = ({ box: [, maxs] }: Brush): boolean => maxs[2] <= path[0][2];

  function solid(brush: Brush): VNode {
    const seeThrough = SEE_THROUGH[brush.kind ?? ''];
    const tone = seeThrough ?? (isFloor(brush) ? 'wash' : 'solid');
    return <Space model={{ camera, solids: [{ faces: brushFaces(brush), tone, glass: !!seeThrough, edged: true }] }} />;
  }

  function player(shown: Recording, frame: Frame, tone?: Tone): VNode {
    const solids = playerSolids(shown, frame).map((each) => ({ ...each, tone: tone ?? each.tone }));
    return <Space model={{ camera, solids }} />;
  }

  function named(shown: Recording, frame: Frame, tone?: Tone): VNode | null {
    const text = `${overlay ? `${names[shown === recording ? 0 : 1]}: ` : ''}${fixed(frame.speed)} u/s`;
    const head = at(plus([frame.x, frame.y, frame.top], [0, 0, 12]));
    return contains(box, origin(frame)) ? (
      <>
        {player(shown, frame, tone)}
        <Label text={text} at={head} tone={tone ?? 'velocity'} face="number" />
      </>
    ) : null;
  }

  const order = backToFront(drawn, axesOf(look).back);
  return (
    <>
      <Clip box={box}>
        {order.filter(isFloor).map(solid)}
        <Dots points={frames.map(({ x, y }) => at([x, y, path[0][2]]))} tone="muted" size={2} opacity={0.25} />
        {order.filter((brush) => !isFloor(brush)).map(solid)}
        <Shots shots={shots} at={at} scale={camera.scale} />
        {ghostFrames(subject, 46 * camera.scale, at).map(
          (frame) => contains(box, origin(frame)) && <g opacity="0.35">{player(recording, frame)}</g>,
        )}
        <Trails box={box} subject={subject} at={at} />
        {other && named(overlay, other, OVERLAY_TONE)}
        {named(recording, current)}
      </Clip>
      <Omitted box={box} drawn={drawn.length} inSight={inSight.length} />
      <DragArea
        box={box}
        cursor="grab"
        valuesAt={([x, y], [startX, startY]) => ({
          turn: wrapAngle(look.turn - (x - startX) * DEGREES_PER_PIXEL),
          tilt: look.tilt + (y - startY) * DEGREES_PER_PIXEL,
        })}
      />
    </>
  );
}
