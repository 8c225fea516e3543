import type { VNode } from 'preact';
import { FloorGrid, PlayerAbove } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { brushFaces, cross } from '../../drawing/brush-faces.ts';
import { fixed } from '../../drawing/format.ts';
import { type Box, contains, type Point, polyline, shifted } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { colour } from '../../drawing/palette.ts';
import { Clip } from '../../drawing/shapes.tsx';
import { type Point3, plus } from '../../drawing/solids.ts';
import { SEE_THROUGH } from '../../drawing/terrain.tsx';
import { Trail } from '../../drawing/trail.tsx';
import type { Brush, Triple } from '../../movement/run.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAlongside, frameAt } from '../../recording/recording.ts';
import { grown, meets } from '../bounds.ts';
import { ViewTools } from '../tools/view-tools.tsx';
import { sightOf, trimmed, viewOf } from './framing.ts';
import { Omitted } from './omitted.tsx';
import { Shots } from './shots.tsx';
import { framesInSight, ghostFrames, nearest, OVERLAY_TONE, type Subject } from './subject.ts';

const PLANE = [0, 1] as const;
/** The velocity arrow's pixels for each unit a second, and its greatest length. */
const ARROW = { scale: 0.13, longest: 90 };

function facesUp(face: Point3[]): boolean {
  const [a, b, c] = face as [Point3, Point3, Point3];
  return cross(plus(b, a, -1), plus(c, a, -1))[2] > 0;
}

export function TopView({ box, subject }: { box: Box; subject: Subject }): VNode {
  const { recording, overlay, world, shots, now, look, framing } = subject;
  const view = viewOf(box, framing, PLANE, look);
  const at = ([x, y]: Triple): Point => view.at(x, y);
  const dot = ({ x, y }: Frame): Point => view.at(x, y);
  const current = frameAt(recording, now);
  const other = overlay && frameAlongside(overlay, current);
  const sight = sightOf(view, PLANE, framing);
  const isFloor = ({ box: [mins, maxs], kind }: Brush): boolean =>
    !kind && PLANE.every((axis) => mins[axis] <= sight[0][axis] && maxs[axis] >= sight[1][axis]);
  const inSight = world.filter((brush) => meets(brush.box, sight) && !isFloor(brush));
  const drawn = nearest(inSight, [current.x, current.y, current.z]).toSorted((a, b) => a.box[1][2] - b.box[1][2]);
  const reach = Math.min(ARROW.scale, ARROW.longest / current.speed);
  const tip = shifted(dot(current), current.vx * reach, -current.vy * reach);

  function footprint(brush: Brush): VNode {
    const tone = SEE_THROUGH[brush.kind ?? ''];
    const faces = brushFaces(trimmed(brush, grown(sight, [4 / view.scale, 4 / view.scale, Infinity]))).filter(facesUp);
    return (
      <path
        d={faces.map((face) => `${polyline(face.map(at))}z`).join('') || undefined}
        fill={colour(tone ?? 'solid')}
        fill-opacity={tone ? 0.18 : 0.7}
        stroke={colour(tone ?? 'muted')}
        stroke-width="0.8"
      />
    );
  }

  return (
    <>
      <Clip box={box}>
        <FloorGrid view={view} />
        {drawn.map(footprint)}
        <Shots shots={shots} at={at} scale={view.scale} />
        {ghostFrames(subject, Math.max(16, 34 * view.scale), at).map((frame) => (
          <PlayerAbove view={view} recording={recording} frame={frame} ghost />
        ))}
        {other && (
          <Trail frames={framesInSight(overlay, subject, box, at)} at={dot} now={other.index} tone={OVERLAY_TONE} />
        )}
        <Trail frames={framesInSight(recording, subject, box, at)} at={dot} now={now} />
        {other && contains(box, dot(other)) && (
          <>
            <PlayerAbove view={view} recording={overlay} frame={other} tone={OVERLAY_TONE} />
            <Label text={overlay.game.name} at={dot(other)} side="below" gap={12} tone={OVERLAY_TONE} />
          </>
        )}
        {contains(box, dot(current)) && (
          <>
            <PlayerAbove view={view} recording={recording} frame={current} />
            <Arrow from={dot(current)} to={tip} tone="velocity" />
            <Label text={`${fixed(current.speed)} u/s`} at={tip} side="above-right" tone="velocity" face="number" />
            {overlay && <Label text={recording.game.name} at={dot(current)} gap={12} tone="standing" />}
          </>
        )}
      </Clip>
      <Omitted box={box} drawn={drawn.length} inSight={inSight.length} />
      <ViewTools view={view} plane={PLANE} world={world} drawn={drawn} />
    </>
  );
}
