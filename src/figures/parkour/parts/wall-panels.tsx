import type { VNode } from 'preact';
import { FloorGrid, PlayerAbove, towards, yawTo } from '../../../drawing/above.tsx';
import { Arrow, Dimension } from '../../../drawing/arrow.tsx';
import { brief, fixed } from '../../../drawing/format.ts';
import { type Box, clamp, contains, type Point, pointIn, type Range, shifted } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { KeepOff, Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Player } from '../../../drawing/player.tsx';
import { Clip, Line, Marker } from '../../../drawing/shapes.tsx';
import { SideScene } from '../../../drawing/side-scene.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { sideView, type View } from '../../../drawing/view.ts';
import { washoi } from '../../../movement/games/index.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import type { WallRun } from './wall-run.ts';

const { wallJumpMinHeight } = washoi.defaults;
/** How far from the player the grips for the approach and the view stand, in game units. */
const GRIP = 100;
/** The arrows in and out are as long as this many seconds of flight. */
const ARROW_TIME = 0.3;
/** The fastest jump, in u/s, that the view from above holds without zooming out. */
const FASTEST = 510;
const WALL_SEEN = 22;
/** The units along the wall that the view from above shows, before it draws back. */
const [BEHIND, AHEAD] = [118, 178];
/** A player's centre stays this far inside a view. */
const MARGIN = 24;

/** The wall stands at the right edge, until the view has to pan to keep a player at `x` in sight. */
function besideWall(box: Box, up: Range, x: number, thickness = WALL_SEEN): View {
  const width = (box.width * (up[1] - up[0])) / box.height;
  const left = Math.min(thickness - width, x - MARGIN);
  return sideView(box, { across: [left, left + width], up });
}

interface WallViewProps {
  box: Box;
  run: WallRun;
  /** The same keys under the other set of rules. */
  other: WallRun;
  now: number;
  tone: Tone;
}

interface FromAboveProps extends WallViewProps {
  otherName: string;
  approach: number;
  look: number;
}

/** The speeds in and out, with grips for the approach and the view. */
export function WallJumpFromAbove({ box, run, other, now, tone, otherName, approach, look }: FromAboveProps): VNode {
  const { recording, arrival, launch } = run;
  const current = frameAt(recording, now);
  const across = (box.width * (BEHIND + AHEAD)) / box.height - WALL_SEEN;
  // This view draws back to keep the player in sight. Panning would carry its grips and labels into the other panel.
  const back = Math.max(
    1,
    Math.max(arrival.speed, launch?.speed ?? 0) / FASTEST,
    -current.x / (across - MARGIN),
    -current.y / (BEHIND - MARGIN),
    current.y / (AHEAD - MARGIN),
  );
  const view = besideWall(box, [-BEHIND * back, AHEAD * back], 0, WALL_SEEN * back);
  const onMap = ({ x, y }: Frame): Point => view.at(x, y);
  const pivot = onMap(launch ?? arrival);
  const yawAt = (point: Point): number => (yawTo(pivot, point) + 360) % 360;
  const [from, sight] = [
    towards(pivot, 270 - approach, GRIP * back * view.scale),
    towards(pivot, 90 + look, 0.55 * GRIP * back * view.scale),
  ];
  const along = ({ vx, vy }: Frame, seconds: number): Point =>
    shifted(pivot, vx * seconds * view.scale, -vy * seconds * view.scale);

  const doublesBack = !!launch && launch.vy < 0;
  const tip = launch && along(launch, ARROW_TIME);
  const scrapes = approach > 0 && arrival.speed > 1 && arrival.vx < 1;
  const otherEnd = other.launch && frameAt(other.recording, other.launch.index + 34);
  return (
    <>
      <FloorGrid view={view} />
      <Clip box={box}>
        <Terrain view={view} world={recording.run.world.slice(1)} from="above" />
        <Line points={other.recording.frames.map(onMap)} dashed />
        <Line points={[pivot, sight]} tone="wish" dashed />
        <Trail frames={recording.frames} at={onMap} now={now} tone="ink" />
        <PlayerAbove view={view} recording={recording} frame={current} tone={tone} />
        <Line points={[from, pivot]} tone="velocity" dashed opacity={0.6} />
        <Arrow from={along(arrival, -ARROW_TIME)} to={pivot} tone="velocity" width={3} />
        {tip && <Arrow from={pivot} to={tip} tone="gain" width={3} />}
      </Clip>
      <Label
        text={`in: ${fixed(arrival.speed)} u/s${scrapes ? ',\nalong the wall' : ''}`}
        at={from}
        side={approach > 45 ? 'below' : 'left'}
        gap={16}
        tone="velocity"
      />
      {launch && tip && (
        <Label
          text={`out: ${fixed(launch.speed)} u/s`}
          at={tip}
          side={doublesBack ? 'above-left' : launch.vy > -launch.vx ? 'left' : 'below'}
          gap={14}
          tone="gain"
        />
      )}
      <KeepOff lines={[[pointIn(box, 0, 1), pointIn(box, 1, 1), pointIn(box, 1, 0)]]} />
      <Label text="look" at={sight} gap={14} tone="wish" />
      {otherEnd && contains(box, onMap(otherEnd)) && (
        <Label text={otherName} at={onMap(otherEnd)} side="left" face="plain" crowded="hide" />
      )}
      <Handle
        at={from}
        label="Approach"
        tone="velocity"
        across="approach"
        valuesAt={(point) => ({ approach: 270 - yawAt(point) })}
      />
      <Handle at={sight} label="View" tone="wish" across="look" valuesAt={(point) => ({ look: yawAt(point) - 90 })} />
    </>
  );
}

/** The height gained, over the line below which a wall jump is refused. */
export function WallJumpFromSide({ box, run, other, now, tone, apex }: WallViewProps & { apex: Frame }): VNode {
  const { recording, arrival, launch } = run;
  const current = frameAt(recording, now);
  const view = besideWall(box, [-12, 212], current.x);
  const atFeet = ({ x, feet }: Frame): Point => view.at(x, feet);
  const facing = { ...current, command: { ...current.command, yaw: launch && now >= launch.index ? 180 : 0 } };
  const ruler = clamp(apex.x, view.across[0] + 40, -60);
  return (
    <>
      <SideScene view={view} recording={recording}>
        <Line
          points={[view.at(view.across[0], wallJumpMinHeight), view.at(0, wallJumpMinHeight)]}
          tone="loss"
          opacity={0.5}
        />
        <Line points={other.recording.frames.map(atFeet)} dashed />
        <Trail frames={recording.frames} at={atFeet} now={now} tone="ink" />
        {launch && contains(box, atFeet(launch)) && (
          <Player view={view} recording={recording} frame={launch} tone="in-duck" label="frozen" ghost />
        )}
        <Player view={view} recording={recording} frame={facing} tone={tone} />
        <Marker at={atFeet(launch ?? arrival)} tone={launch ? 'in-duck' : 'loss'} />
      </SideScene>
      <Label
        text={`too low under ${wallJumpMinHeight} u`}
        at={view.at(view.across[0], wallJumpMinHeight)}
        side="below-right"
        gap={2}
        face="plain"
        tone="loss"
      />
      {launch && (
        <Dimension
          from={view.at(ruler, launch.feet)}
          to={view.at(ruler, apex.feet)}
          text={`+${brief(apex.z - launch.z, 0)} u`}
          side="left"
          tone="gain"
        />
      )}
    </>
  );
}
