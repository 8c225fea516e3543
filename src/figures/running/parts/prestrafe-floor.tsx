import type { VNode } from 'preact';
import { FloorGrid, PlayerAbove, sideTowards, towards } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, clamp, contains, type Point, type Range } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Clip } from '../../../drawing/shapes.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { topView, type View } from '../../../drawing/view.ts';
import { type Frame, headingAt } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import type { Extent, Place } from './prestrafe-run.ts';

/** Units kept in sight round the player. */
const ROOM = 48;

export function toneAgainst(limit: number, speed: number): 'velocity' | 'gain' | 'loss' {
  if (Math.abs(speed - limit) < 0.5) return 'velocity';
  return speed > limit ? 'gain' : 'loss';
}

/** Frames the fastest turn whatever the angle, and pans only as far as it must to keep the player in sight. */
function viewOf(box: Box, place: Place, { x, y }: Frame, [across, up]: Extent): View {
  const rest = topView(
    box,
    place === 'wall'
      ? { across: [-30, 220], up: [-125, 95] }
      : { across: [across[0] - ROOM, across[1] + ROOM], up: [up[0] - ROOM, up[1] + ROOM / 2] },
  );
  const pan = ([from, to]: Range, at: number, room: number): Range => {
    const shift = clamp(0, at + room - to, at - room - from);
    return [from + shift, to + shift];
  };
  return topView(box, { across: pan(rest.across, x, place === 'wall' ? 80 : ROOM), up: pan(rest.up, y, ROOM) });
}

interface FloorProps {
  box: Box;
  /** The area that the fastest turn covers. */
  extent: Extent;
  recording: Recording;
  /** A player who runs straight, in a lane of their own. */
  rival: Recording | undefined;
  now: number;
  place: Place;
  limit: number;
  /** Frames at which to leave a faint player and its speed. */
  marks: number[];
}

export function Floor({ box, extent, recording, rival, now, place, limit, marks }: FloorProps): VNode {
  const current = frameAt(recording, now);
  const view = viewOf(box, place, current, extent);
  const at = ({ x, y }: Frame): Point => view.at(x, y);
  const tip = towards(at(current), headingAt(current), (current.speed / limit) * 42 * view.scale);
  const wish = towards(at(current), current.command.yaw ?? 0, 44 * view.scale);
  const ghosts = marks
    .map((index) => frameAt(recording, index))
    .filter((frame) => frame.index < now && Math.hypot(frame.x - current.x, frame.y - current.y) > 60)
    .filter((frame) => contains(box, at(frame), -20));
  return (
    <>
      <Clip box={box}>
        <FloorGrid view={view} />
        {place === 'wall' && <Terrain view={view} world={recording.run.world.slice(1)} from="above" />}
        <Trail frames={recording.frames} at={at} now={now} tone={({ speed }) => toneAgainst(limit, speed)} />
        {ghosts.map((frame) => (
          <>
            <PlayerAbove view={view} recording={recording} frame={frame} ghost />
            <Label
              text={fixed(frame.speed)}
              at={towards(at(frame), headingAt(frame) + 90, 22 * view.scale + 12)}
              side="centre"
              face="number"
              tone={toneAgainst(limit, frame.speed)}
              crowded="hide"
            />
          </>
        ))}
        {rival && (
          <>
            <Trail frames={rival.frames} at={at} now={now} tone="muted" />
            <PlayerAbove view={view} recording={rival} frame={frameAt(rival, now)} ghost />
            <Label text="looking ahead" at={view.at(frameAt(rival, now).x, frameAt(rival, now).y - 16)} side="below" />
          </>
        )}
        <PlayerAbove view={view} recording={recording} frame={current} />
        <Arrow from={at(current)} to={wish} tone="wish" />
        <Arrow from={at(current)} to={tip} tone="velocity" />
      </Clip>
      {place === 'wall' && <Label text="wall" at={[box.x + 14, view.at(0, 66)[1]]} side="right" />}
      <Label
        text={'looking\nand pushing'}
        short="view"
        at={wish}
        side={sideTowards((current.command.yaw ?? 0) + 45)}
        tone="wish"
      />
      <Label
        text={`${fixed(current.speed)} u/s`}
        at={tip}
        side={place === 'wall' ? 'below' : sideTowards(headingAt(current) - 45)}
        gap={8}
        tone="velocity"
        face="number"
      />
    </>
  );
}
