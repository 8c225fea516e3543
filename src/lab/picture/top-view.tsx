import type { VNode } from 'preact';
import { FloorGrid, PlayerAbove } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { brushFaces, cross } from '../../drawing/brush-faces.ts';
import { brief, fixed } from '../../drawing/format.ts';
import { type Box, contains, type Point, polyline, shifted } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { colour } from '../../drawing/palette.ts';
import { Clip, Lines, Rect } from '../../drawing/shapes.tsx';
import { type Point3, plus } from '../../drawing/solids.ts';
import { SEE_THROUGH } from '../../drawing/terrain.tsx';
import type { Brush, Triple } from '../../movement/run.ts';
import { frameAlongside } from '../../recording/alongside.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { grown, meets } from '../bounds.ts';
import { ViewTools } from '../tools/view-tools.tsx';
import { sightOf, trimmed, viewOf } from './framing.ts';
import { nearest } from './nearest.ts';
import { Omitted } from './omitted.tsx';
import { Shots } from './shots.tsx';
import { OVERLAY_TONE, type Subject } from './subject.ts';
import { ghostFrames, Trails } from './trails.tsx';

const PLANE = [0, 1] as const;
/** The velocity arrow's pixels for each unit a second, and its greatest length. */
const ARROW = { scale: 0.13, longest: 90 };

function facesUp(face: Point3[]): boolean {
  const [a, b, c] = face as [Point3, Point3, Point3];
  return cross(plus(b, a, -1), plus(c, a, -1))[2] > 0;
}

/** A floor that is no more than a step down is not a gap. */
const STEP = 18;
const HATCH_PIXELS = 9;

/** The height of the first floor that the player stands on, by which the view tells gaps from floors and from walls. */
function floorLevel(recording: Recording): number {
  const [onGround, feet] = [recording.column('onGround'), recording.column('feet')];
  let frame = 0;
  while (frame <= recording.last && !onGround(frame)) frame++;
  return feet(frame > recording.last ? 0 : frame);
}

/** This lies under the floors, and so shows only where there is none. */
function Gap({ box }: { box: Box }): VNode {
  const lines = Array.from({ length: Math.ceil((box.width + box.height) / HATCH_PIXELS) }, (_, line): Point[] => [
    [box.x + line * HATCH_PIXELS, box.y],
    [box.x + line * HATCH_PIXELS - box.height, box.y + box.height],
  ]);
  return (
    <>
      <Rect box={box} tone="muted" opacity={0.3} />
      <Lines lines={lines} opacity={0.7} />
    </>
  );
}

export function TopView({ box, subject }: { box: Box; subject: Subject }): VNode {
  const { recording, overlay, names, world, shots, now, look, framing } = subject;
  const view = viewOf(box, framing, PLANE, look);
  const at = ([x, y]: Triple): Point => view.at(x, y);
  const dot = ({ x, y }: Frame): Point => view.at(x, y);
  const current = frameAt(recording, now);
  const other = overlay && frameAlongside(overlay, current);
  const sight = sightOf(view, PLANE, framing);
  const fillsView = ({ box: [mins, maxs], kind = 'solid' }: Brush): boolean =>
    kind === 'solid' && PLANE.every((axis) => mins[axis] <= sight[0][axis] && maxs[axis] >= sight[1][axis]);
  const level = floorLevel(recording);
  const near = world.filter((brush) => meets(brush.box, sight));
  const hasGaps = !near.some((brush) => fillsView(brush) && brush.box[0][2] < level);
  const inSight = near.filter((brush) => !fillsView(brush));
  /** Only the plain boxes of a world with gaps are floors or pits. Any other brush is drawn as standing on the floor. */
  function roleOf({ box: [, maxs], kind = 'solid', cut }: Brush): 'pit' | 'floor' | 'prop' {
    if (!hasGaps || kind !== 'solid' || cut?.length || maxs[2] > level) return 'prop';
    return maxs[2] < level - STEP ? 'pit' : 'floor';
  }
  const drawn = nearest(inSight, [current.x, current.y, current.z]).toSorted((a, b) => a.box[1][2] - b.box[1][2]);
  const reach = Math.min(ARROW.scale, ARROW.longest / current.speed);
  const tip = shifted(dot(current), current.vx * reach, -current.vy * reach);

  function footprint(brush: Brush): VNode {
    const tone = SEE_THROUGH[brush.kind ?? ''];
    const faces = brushFaces(trimmed(brush, grown(sight, [4 / view.scale, 4 / view.scale, Infinity]))).filter(facesUp);
    return (
      <path
        d={faces.map((face) => `${polyline(face.map(at))}z`).join('') || undefined}
        fill={colour(tone ?? (roleOf(brush) === 'floor' ? 'card' : 'solid'))}
        fill-opacity={tone ? 0.18 : { pit: 0, floor: 1, prop: hasGaps ? 1 : 0.7 }[roleOf(brush)]}
        stroke={colour(tone ?? 'muted')}
        stroke-width="0.8"
      />
    );
  }

  /** Says how deep the deepest pit is, if its middle is open to the sky. */
  function depthLabel(): VNode | null {
    const pit = drawn.find((brush) => roleOf(brush) === 'pit');
    if (!pit) return null;
    const [mins, maxs] = trimmed(pit, sight).box;
    const spot: Triple = [(mins[0] + maxs[0]) / 2, maxs[1] - 12 / view.scale, 0];
    if (drawn.some((brush) => brush !== pit && meets(brush.box, [spot, spot], PLANE))) return null;
    return <Label text={`${brief(level - pit.box[1][2], 0)} u down`} at={at(spot)} side="centre" crowded="hide" />;
  }

  return (
    <>
      <Clip box={box}>
        {hasGaps && <Gap box={box} />}
        {drawn.filter((brush) => roleOf(brush) !== 'prop').map(footprint)}
        <FloorGrid view={view} />
        {drawn.filter((brush) => roleOf(brush) === 'prop').map(footprint)}
        {depthLabel()}
        <Shots shots={shots} at={at} scale={view.scale} />
        {ghostFrames(subject, Math.max(16, 34 * view.scale), at).map((frame) => (
          <PlayerAbove view={view} recording={recording} frame={frame} ghost />
        ))}
        <Trails box={box} subject={subject} at={at} />
        {other && contains(box, dot(other)) && (
          <>
            <PlayerAbove view={view} recording={overlay} frame={other} tone={OVERLAY_TONE} />
            <Label text={names[1]} at={dot(other)} side="below" gap={12} tone={OVERLAY_TONE} />
          </>
        )}
        {contains(box, dot(current)) && (
          <>
            <PlayerAbove view={view} recording={recording} frame={current} />
            <Arrow from={dot(current)} to={tip} tone="velocity" />
            <Label text={`${fixed(current.speed)} u/s`} at={tip} side="above-right" tone="velocity" face="number" />
            {overlay && <Label text={names[0]} at={dot(current)} gap={12} tone="standing" />}
          </>
        )}
      </Clip>
      <Omitted box={box} drawn={drawn.length} inSight={inSight.length} />
      <ViewTools view={view} plane={PLANE} world={world} drawn={drawn} />
    </>
  );
}
