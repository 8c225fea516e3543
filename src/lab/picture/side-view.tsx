import type { VNode } from 'preact';
import { type Box, clamp, contains, DEGREE, type Point } from '../../drawing/geometry.ts';
import { Player, Velocity } from '../../drawing/player.tsx';
import { Clip } from '../../drawing/shapes.tsx';
import { Terrain } from '../../drawing/terrain.tsx';
import type { Brush, Cut, Triple } from '../../movement/run.ts';
import { frameAlongside } from '../../recording/alongside.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { meets } from '../bounds.ts';
import { ViewTools } from '../tools/view-tools.tsx';
import { sightOf, viewOf } from './framing.ts';
import { nearest } from './nearest.ts';
import { Omitted } from './omitted.tsx';
import { Shots } from './shots.tsx';
import { OVERLAY_TONE, type Subject } from './subject.ts';
import { ghostFrames, Trails } from './trails.tsx';

/** The side view's parts look along y. To look along x, they are given a world with the two exchanged. */
function sliced({ box, cut, kind }: Brush, across: 0 | 1, player: Triple): Brush {
  const depth = across === 0 ? 1 : 0;
  const slice = clamp(player[depth], box[0][depth], box[1][depth]);
  const flat = (point: Triple): Triple => [point[across], 0, point[2]];
  const cuts = cut?.map((plane): Cut => [plane[across], 0, plane[2], plane[3] - plane[depth] * slice]);
  return { box: [flat(box[0]), flat(box[1])], cut: cuts ?? [], kind: kind ?? 'solid' };
}

function seen(frame: Frame, across: 0 | 1): Frame {
  const facing = Math.cos(((frame.command.yaw ?? 0) - 90 * across) * DEGREE);
  const turned = { ...frame, command: { ...frame.command, yaw: facing < -0.5 ? 180 : 0 } };
  return across === 0 ? turned : { ...turned, x: frame.y, y: frame.x, vx: frame.vy };
}

/** This view cuts the world through at the player. Brushes that stand beside the whole path are faint. */
export function SideView({ box, subject, across }: { box: Box; subject: Subject; across: 0 | 1 }): VNode {
  const { recording, overlay, names, world, shots, now, look, path, framing } = subject;
  const plane = [across, 2] as const;
  const view = viewOf(box, framing, plane, look);
  const at = (point: Triple): Point => view.at(point[across], point[2]);
  const dot = ({ x, y, z }: Frame): Point => at([x, y, z]);
  const current = frameAt(recording, now);
  const other = overlay && frameAlongside(overlay, current);
  const origin = [current.x, current.y, current.z] as const;
  const sight = sightOf(view, plane, framing);
  const inSight = world.filter((brush) => meets(brush.box, sight));
  const drawn = nearest(inSight, origin);
  const terrain = (onPath: boolean): VNode => {
    const brushes = drawn.filter((brush) => meets(brush.box, path, [across === 0 ? 1 : 0]) === onPath);
    return <Terrain view={view} world={brushes.map((brush) => sliced(brush, across, origin))} />;
  };
  return (
    <>
      <Clip box={box}>
        <g fill-opacity="0.35" stroke-opacity="0.25">
          {terrain(false)}
        </g>
        {terrain(true)}
        <Shots shots={shots} at={at} scale={view.scale} />
        {ghostFrames(subject, 34 * view.scale, at).map((frame) => (
          <Player view={view} recording={recording} frame={seen(frame, across)} ghost />
        ))}
        <Trails box={box} subject={subject} at={at} />
        {other && contains(box, dot(other)) && (
          <Player view={view} recording={overlay} frame={seen(other, across)} tone={OVERLAY_TONE} label={names[1]} />
        )}
        {contains(box, dot(current)) && (
          <>
            <Player view={view} recording={recording} frame={seen(current, across)} label={overlay && names[0]} />
            <Velocity view={view} frame={seen(current, across)} />
          </>
        )}
      </Clip>
      <Omitted box={box} drawn={drawn.length} inSight={inSight.length} />
      <ViewTools view={view} plane={plane} world={world} drawn={drawn} />
    </>
  );
}
