import { range } from 'd3-array';
import type { VNode } from 'preact';
import { towards, yawTo } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { RoundBody } from '../../../drawing/body.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, boxBetween, DEGREE, inset, type Point } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { KeepClear, Label } from '../../../drawing/label.tsx';
import { mannequin } from '../../../drawing/mannequin.ts';
import type { Tone } from '../../../drawing/palette.ts';
import { Area, Clip, Line, Lines, Rect } from '../../../drawing/shapes.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { topView } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import { drawnBack } from './drawn-back.ts';
import type { WallRun } from './wall-run.ts';

/** The scene is seen from behind and above the player, so a unit along the wall goes this far left and up. */
const [LEAN, DEPTH] = [0.45, 0.55];
/** How far from the player the handles for the approach and the view stand, in game units. */
const [APPROACH_GRIP, LOOK_GRIP] = [125, 70];
/** The arrows in and out are as long as this many seconds of flight. */
const ARROW_TIME = 0.38;
/** How much of the wall is drawn, in game units. It is drawn longer for a player who passes its ends. */
const WALL = { near: -70, far: 150, height: 120, thickness: 22, course: 20 };
/** How far the floor is ruled, and in squares of what size. */
const [EXTENT, TILE] = [2560, 64];

function flattened(x: number, y: number, z: number): { x: number; y: number } {
  return { x: x - LEAN * y, y: DEPTH * y + z };
}

interface WallSceneProps {
  box: Box;
  run: WallRun;
  now: number;
  tone: Tone;
  approach: number;
  look: number;
}

/** The jump beside its wall. The speeds in and out lie on the floor, with handles for the approach and the view. */
export function WallScene({ box, run, now, tone, approach, look }: WallSceneProps): VNode {
  const { recording, arrival, stuck, launch } = run;
  const { frames } = recording;
  const current = frameAt(recording, now);
  const pivot = launch ?? arrival;
  const places = frames.flatMap(({ x, y, top }) => [flattened(x, y, 0), flattened(x, y, top)]);
  const usual = topView(box, { across: [-260, 66], up: [-84, 206] });
  const view = drawnBack(usual, inset(box, { top: 4, right: 14, left: 14, bottom: 4 }), places);
  const at = (x: number, y: number, z = 0): Point => {
    const place = flattened(x, y, z);
    return view.at(place.x, place.y);
  };
  const onFloor = (yaw: number, distance: number): Point => {
    const [x, down] = towards([pivot.x, -pivot.y], yaw, (distance * usual.scale) / view.scale);
    return at(x, -down);
  };
  const yawAt = (point: Point): number => {
    const [across, up] = view.worldAt(point);
    return (yawTo([pivot.x, -pivot.y], [across + (LEAN * up) / DEPTH, -up / DEPTH]) + 360) % 360;
  };
  const along = ({ vx, vy }: Frame, seconds: number): Point => at(pivot.x + vx * seconds, pivot.y + vy * seconds);

  function body(frame: Frame, shirt: Tone): VNode {
    const { x, y, feet, top } = frame;
    const yaw = (frameAt(recording, Math.max(1, frame.index)).command.yaw ?? 0) * DEGREE;
    const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
    return (
      <>
        <Line points={[at(x, y), at(x, y, feet)]} dashed />
        <Line points={[at(x - 8, y), at(x + 8, y)]} tone="shadow" width={9 * view.scale} opacity={0.2} />
        <RoundBody
          limbs={mannequin(recording, frame)}
          at={([ahead, left, up]) => at(x + ahead * cos - left * sin, y + ahead * sin + left * cos, feet + up)}
          scale={view.scale}
          tone={shirt}
        />
        <KeepClear box={boxBetween(at(x - 14, y, top), at(x + 14, y, feet))} />
      </>
    );
  }

  const [centre, from, sight] = [onFloor(0, 0), onFloor(270 - approach, APPROACH_GRIP), onFloor(90 + look, LOOK_GRIP)];
  const tip = launch && along(launch, ARROW_TIME);
  const scrapes = approach > 0 && arrival.speed > 1 && arrival.vx < 1;
  const { height, thickness, course } = WALL;
  const near = Math.min(WALL.near, ...frames.map(({ y }) => y - 16));
  const far = Math.max(WALL.far, ...frames.map(({ y }) => y + 16));
  const face = [at(0, near), at(0, far), at(0, far, height), at(0, near, height)];
  const topAndEnd = [
    ...face.slice(2),
    at(0, near),
    at(thickness, near),
    at(thickness, near, height),
    at(thickness, far, height),
  ];
  const courses = range(0, height + 1, course).map((z) => [at(0, far, z), at(0, near, z), at(thickness, near, z)]);
  const rule = (step: number): Point[][] => [
    [at(-EXTENT, step), at(EXTENT, step)],
    [at(step, -EXTENT), at(step, EXTENT)],
  ];
  return (
    <>
      <Clip box={box}>
        <Rect box={box} opacity={0.55} />
        <Lines lines={range(-EXTENT, EXTENT, TILE).flatMap(rule)} opacity={0.14} />
        <Area points={face} tone="solid" opacity={1} />
        <Area points={topAndEnd} tone="solid" opacity={1} />
        <Area points={topAndEnd} tone="shadow" opacity={0.16} />
        <Lines lines={[...courses, topAndEnd]} opacity={0.3} />
        <Line points={[from, centre]} tone="velocity" dashed />
        <Line points={[centre, sight]} tone="wish" dashed />
        <Arrow from={along(arrival, -ARROW_TIME)} to={centre} tone="velocity" width={4} />
        {tip && <Arrow from={centre} to={tip} tone="gain" width={4} />}
        <Trail frames={frames} at={({ x, y, feet }) => at(x, y, feet)} now={now} tone="ink" />
        {stuck && launch && now > launch.index + 8 && <g opacity="0.7">{body(stuck, 'in-duck')}</g>}
        {body(current, tone)}
      </Clip>
      <Label
        text={`arrives at ${fixed(arrival.speed)} u/s${scrapes ? ',\nalong the wall' : ''}`}
        at={from}
        side="left"
        gap={16}
        tone="velocity"
        size={14}
      />
      {launch && tip && (
        <Label text={`leaves at ${fixed(launch.speed)} u/s`} at={tip} side="above-left" tone="gain" size={14} />
      )}
      <Label text="look" at={sight} side="below" gap={14} tone="wish" />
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
