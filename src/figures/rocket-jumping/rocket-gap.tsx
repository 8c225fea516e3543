import type { VNode } from 'preact';
import { Arrow, Dimension } from '../../drawing/arrow.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { type Box, type Point, pointIn, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { KeepClear, Label } from '../../drawing/label.tsx';
import { Lines, Rect } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { closeUp, sideView } from '../../drawing/view.ts';
import { tf2 } from '../../movement/games/index.ts';
import type { Brush } from '../../movement/run.ts';
import type { Frame } from '../../recording/frame.ts';
import { columnOf, frameAt } from '../../recording/recording.ts';
import { block, FAR, FLOOR, resting } from '../../techniques/course.ts';
import { USUAL_JUMP_FRAME } from '../../techniques/rocket-jump.ts';
import { defineFigure } from '../define.ts';
import { slider, toggle } from '../params.ts';
import { type Flight, fly } from './parts/flight.ts';
import { Rocket, Soldier } from './parts/soldier.tsx';

/** The run-up is this long, so that the jump comes just before the edge at x = 0. */
const RUN_UP = 150;
/** A player whose feet are this far down has missed. */
const FALLEN = -90;

const OTHER_AIMS = [
  { pitch: 89, name: 'straight down' },
  { pitch: 45, name: 'aim 45°' },
];

function leap(world: Brush[], pitch: number, strafes: boolean): Flight {
  const start = resting(tf2, { x: -RUN_UP, speed: tf2.ground.runSpeed });
  const over = ({ index, onGround, feet }: Frame): boolean => index > USUAL_JUMP_FRAME && (onGround || feet < FALLEN);
  return fly({ travels: true, pitch, strafes }, 400, { world, start }, over);
}

function verdictOn(made: boolean, pushed: boolean, health: number, short: number): string {
  if (made)
    return pushed
      ? `Across, for ${health} health in all.`
      : 'The blast is too far behind to help, but a plain jump clears this gap.';
  if (!pushed) return 'The aim is too flat: the rocket bursts too far behind to push you.';
  return short >= 1
    ? `The flight ends about ${fixed(short)} u short of the far side.`
    : 'The flight just misses the far side.';
}

/** The shot up close, with the push that comes of it. */
function Aim({ box, recording, shot }: Pick<Flight, 'recording' | 'shot'> & { box: Box }): VNode {
  const firing = frameAt(recording, USUAL_JUMP_FRAME);
  const view = closeUp(box, [firing.x - 10, 56], 136);
  const blast = shot?.blast?.strength ? shot.blast : undefined;
  const middle = view.at(firing.x, (firing.feet + firing.top) / 2);
  const [across = 0, up = 0] = blast?.push.map((speed) => speed * 0.11 * view.scale) ?? [];
  return (
    <>
      <Rect box={box} opacity={0.6} />
      <SideScene view={view} recording={recording}>
        <Soldier view={view} recording={recording} frame={firing} tone="standing" />
        <Rocket view={view} shot={shot} now={Infinity} />
        <Arrow from={middle} to={shifted(middle, across, -up)} tone="gain" width={3.5} />
      </SideScene>
      <Label
        text={blast ? 'aim and push' : 'aim'}
        at={pointIn(box, 0, 0)}
        side="below-right"
        gap={4}
        face="plain"
        crowded="fixed"
        bare
      />
      <KeepClear box={box} />
    </>
  );
}

export default defineFigure({
  title: 'Aim behind you, but not too flat, and you fly furthest',
  caption:
    'The soldier runs up, turns, and then jumps, ducks and fires together. Dots follow his feet, and dashes show two other aims.',
  params: {
    pitch: slider({
      label: 'Aim below level',
      unit: '°',
      min: 25,
      max: 89,
      limits: [0, 89],
      step: 1,
      default: 65,
      tone: 'wish',
    }),
    gap: slider({
      label: 'Gap',
      unit: 'u',
      min: 400,
      max: 1100,
      limits: [50, 2000],
      step: 10,
      default: 960,
      inSettings: true,
    }),
    strafes: toggle({ label: 'Strafe in flight', default: true }),
  },
  games: [tf2],
  height: { wide: 400, narrow: 250 },
  sweep: {
    uses: ['strafes'],
    *run({ strafes }) {
      yield 0;
      return OTHER_AIMS.map(({ pitch, name }) => {
        const { recording, top } = leap([FLOOR], pitch, strafes);
        const place = ({ x, feet }: Frame): Point => [Math.round(x), Math.round(feet)];
        const frames = recording.frames.filter(({ index }) => index % 4 === 0 || index === recording.last);
        return { name, top: place(top), path: frames.map(place) };
      });
    },
  },

  compute({ pitch, gap, strafes }, others) {
    const { recording, shot, top, height } = leap(
      [block([-FAR, 0], [-1024, 0]), block([gap, FAR], [-1024, 0])],
      pitch,
      strafes,
    );
    const end = frameAt(recording, Infinity);
    // Over a level floor, the same flight shows the widest gap that the front of the hull would reach across.
    const level = frameAt(leap([FLOOR], pitch, strafes).recording, Infinity);
    const reach = level.x + tf2.body.halfWidth;
    const [made, damage, fallDamage] = [end.onGround, shot?.blast?.damage ?? 0, columnOf(recording, end, 'damage')];
    return {
      recording,
      shot,
      top,
      others,
      focus: made ? top.index + 12 : end.index,
      results: {
        made,
        reach,
        height,
        gap,
        pitch,
        damage,
        fallDamage,
        drift: Math.abs(level.y),
        speed: end.speed,
        runSpeed: tf2.ground.runSpeed,
      },
      headline: {
        label: 'reach',
        value: `${fixed(reach)} u`,
        success: made,
        verdict: verdictOn(made, damage > 0, damage + fallDamage, gap - reach),
      },
    };
  },

  draw({ recording, shot, top, others, results: { height } }, { box, now }, { gap, pitch }) {
    const view = sideView(box, { across: [-230, Math.max(1170, gap + 70)], up: [-110, 630] });
    const size = 0.42 * box.height;
    const corner = { x: box.x + box.width - size - 8, y: box.y + 4, width: size, height: size };
    const [current, firing] = [frameAt(recording, now), frameAt(recording, USUAL_JUMP_FRAME)];
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Lines lines={others.map(({ path }) => path.map((point) => view.at(...point)))} width={1.5} dashed />
          <Trail frames={recording.frames} at={({ x, feet }) => view.at(x, feet)} now={now} />
          {now > firing.index && <Soldier view={view} recording={recording} frame={firing} ghost />}
          <Rocket view={view} shot={shot} now={now} />
          <Soldier view={view} recording={recording} frame={current} />
        </SideScene>
        <Label
          text={`aim ${brief(pitch)}°, ${fixed(height)} u up`}
          short={`aim ${brief(pitch)}°`}
          room={box.width / 4}
          at={view.at(top.x, top.feet)}
          side="below"
          gap={14}
          tone="ducked"
        />
        <Label
          text={`${fixed(current.speed)} u/s`}
          at={view.at(current.x + 24, current.top)}
          side="above-right"
          tone="velocity"
          face="number"
        />
        {others.map(({ name, top: peak }, place) => (
          <Label text={name} at={view.at(...peak)} side={place ? 'below' : 'above'} face="plain" crowded="hide" />
        ))}
        <Aim box={corner} recording={recording} shot={shot} />
        <Dimension from={view.at(0, -60)} to={view.at(gap, -60)} text={`${brief(gap)} u`} side="above" />
        <Handle
          at={view.at(gap, -60)}
          label="Far side"
          across="gap"
          valuesAt={(point) => ({ gap: view.worldAt(point)[0] })}
        />
      </>
    );
  },
});
