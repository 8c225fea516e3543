import { extent, max, min } from 'd3-array';
import type { VNode } from 'preact';
import { distanceInWords } from '../../demos/words.ts';
import { BodyAbove, FloorGrid } from '../../drawing/above.tsx';
import { Dimension } from '../../drawing/arrow.tsx';
import { fixed } from '../../drawing/format.ts';
import { type Box, inset, type Point, type Range, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import type { Tone } from '../../drawing/palette.ts';
import { Player, Velocity } from '../../drawing/player.tsx';
import { Clip, Line, Marker, Rect } from '../../drawing/shapes.tsx';
import { Ghosts } from '../../drawing/side-scene.tsx';
import { Terrain } from '../../drawing/terrain.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { pinnedView, sideView, type View } from '../../drawing/view.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import type { JumpDetail } from '../worker/messages.ts';
import type { DrawnJump } from './drawn-jump.ts';

interface SceneProps {
  detail: JumpDetail;
  drawn: DrawnJump;
  view: View;
  now: number;
}

/** The pictures show at least this much in front of the take-off, so that a short jump looks short. */
const LEAST_AHEAD = 230;
const BEHIND = 48;
/** The measuring line and its label need this many pixels. */
const ROOM_BELOW = 40;
/** Walls are drawn from above where they are this high over the higher floor: more than a step. */
const WALL_HEIGHT = 20;

function FromSide({ detail, drawn: { turned, best, worldAt }, view, now }: SceneProps): VNode {
  const { card, takeOff, gap } = detail;
  const [start, landing, current] = [frameAt(turned, takeOff - 1), frameAt(turned, Infinity), frameAt(turned, now)];
  const { halfWidth } = turned.body;
  const under = Math.min(0, landing.feet) - 9 / view.scale;
  const measured = `${distanceInWords(card, 1)} u`;
  return (
    <>
      <Clip box={view.box}>
        <Terrain view={view} world={worldAt(0)} />
        {best && <Player view={view} recording={best} frame={frameAt(best, now)} tone="gain" ghost />}
        <Ghosts
          view={view}
          recording={turned}
          frames={[start, landing]}
          current={current}
          labelOf={(frame) => (frame === start ? 'take-off' : 'landing')}
        />
        <Player view={view} recording={turned} frame={current} />
        <Trail frames={turned.frames} at={({ x, feet }) => view.at(x, feet)} now={now} />
        <Velocity view={view} frame={current} />
      </Clip>
      <Dimension
        from={view.at(-halfWidth, under)}
        to={view.at(card.reach - halfWidth, under)}
        text={gap?.block ? `${measured} over the ${gap.block} block` : measured}
        side="below"
      />
    </>
  );
}

function FromAbove({ detail, drawn: { turned, best, bearing, worldAt }, view, now }: SceneProps): VNode {
  const { card, takeOff, onMap, costs, gained } = detail;
  const at = ({ x, y }: Frame): Point => view.at(x, y);
  const [current, landing] = [frameAt(turned, now), frameAt(turned, Infinity)];
  const toneOf = ({ index }: Frame): Tone => {
    if (index < takeOff || card.sync === null) return 'muted';
    return gained[index] ? 'gain' : 'loss';
  };
  const bestEnd = best && frameAt(best, Infinity);
  const { box } = view;
  return (
    <Clip box={box}>
      {onMap ? (
        <>
          <g opacity="0.45">
            <Terrain view={view} world={worldAt(Math.min(0, landing.feet) - 1)} from="above" />
          </g>
          <Terrain view={view} world={worldAt(Math.max(0, landing.feet) + WALL_HEIGHT)} from="above" />
        </>
      ) : (
        <FloorGrid view={view} />
      )}
      {best && <Line points={best.frames.slice(takeOff - 1).map(at)} tone="gain" opacity={0.5} dashed />}
      {bestEnd && (
        <>
          <Marker at={at(bestEnd)} tone="gain" />
          <Label
            text={`best strafing\n+${fixed(detail.best?.gain ?? 0, 1)} u`}
            at={at(bestEnd)}
            side="below"
            gap={10}
            tone="gain"
          />
        </>
      )}
      <g transform={`rotate(${bearing} ${at(current).join(' ')})`}>
        <BodyAbove
          at={at(current)}
          size={2 * turned.body.halfWidth * view.scale}
          yaw={(current.command.yaw ?? 0) + bearing}
        />
      </g>
      <Trail frames={turned.frames} at={at} tone={toneOf} />
      {card.strafes.map(({ key, first, frames }, index) => (
        <Label
          text={`${index + 1}${key}`}
          at={[at(frameAt(turned, takeOff + first + (frames >> 1)))[0], box.y + 11]}
          side="centre"
          tone={costs[0]?.strafe === index + 1 ? 'loss' : 'muted'}
          crowded="hide"
        />
      ))}
      <Label text="from above" at={[box.x + 8, box.y + 11]} side="right" gap={0} face="plain" crowded="hide" bare />
    </Clip>
  );
}

interface JumpPictureProps extends Omit<SceneProps, 'view'> {
  box: Box;
}

/** A jump from the side and from above, to one scale, with the best strafing as a ghost. */
export function JumpPicture({ box, ...scene }: JumpPictureProps): VNode {
  const { turned, best } = scene.drawn;
  const flown = turned.frames.slice(scene.detail.takeOff - 1);
  const all = [...flown, ...(best?.frames.slice(-1) ?? [])];
  const [upper, lower] = splitRows(box, Math.round(0.62 * box.height), 6);
  const across: Range = [
    (min(all, ({ x }) => x) ?? 0) - BEHIND,
    Math.max(LEAST_AHEAD, max(all, ({ x }) => x) ?? 0) + 36,
  ];
  const up: Range = [min(flown, ({ feet }) => feet) ?? 0, (max(flown, ({ top }) => top) ?? 0) + 6];
  const [nearest = 0, furthest = 0] = extent(flown, ({ y }) => y);
  // A wide curve needs a smaller scale than the side view alone would.
  const needed = ((furthest - nearest + 24) / lower.height) * box.width - (across[1] - across[0]);
  const fitted = sideView(inset(upper, { bottom: ROOM_BELOW }), {
    across: [across[0], across[1] + Math.max(0, needed)],
    up,
  });
  const side = pinnedView(upper, fitted.scale, [0, 0], fitted.at(0, 0));
  const above = pinnedView(
    lower,
    side.scale,
    [0, (nearest + furthest) / 2],
    [side.at(0, 0)[0], lower.y + lower.height / 2],
  );
  return (
    <>
      <Rect box={box} tone="card" />
      <FromSide {...scene} view={side} />
      <FromAbove {...scene} view={above} />
    </>
  );
}
