import { FloorGrid, PlayerAbove, towards } from '../../drawing/above.tsx';
import { Arrow, Dimension } from '../../drawing/arrow.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import {
  type Box,
  clamp,
  contains,
  DEGREE,
  type Point,
  pointIn,
  type Range,
  splitColumns,
  splitRows,
} from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Clip, Line, Marker } from '../../drawing/shapes.tsx';
import { SideScene, withTimeline } from '../../drawing/side-scene.tsx';
import { Terrain } from '../../drawing/terrain.tsx';
import { keyStrip, type Strip, Timeline } from '../../drawing/timeline.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView, type View } from '../../drawing/view.ts';
import { washoi } from '../../movement/games/washoi/index.ts';
import { columnOf, type Frame, frameAt } from '../../techniques/take.ts';
import { washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { otherThan, RULE_NAMES } from './parts/rules.ts';
import { type WallRun, wallRun } from './parts/wall-run.ts';

const { wallJumpHeight, wallJumpMinHeight, wallJumpBounce, wallJumpBoost, wallJumpCooldown } = washoi.defaults;
const TICKS = { unit: 'frames', step: 1, whole: true };
/** How far from the player the grips for the approach and the view stand, in game units. */
const GRIP = 100;

function verdictOf({ arrival, launch }: WallRun, manual: boolean): string {
  if (!launch)
    return arrival.feet < wallJumpMinHeight
      ? `Too low: your feet must be ${wallJumpMinHeight} u above the floor.`
      : 'Too far from the wall when you pressed.';
  const speeds = `${fixed(launch.speed)} u/s level, ${fixed(launch.vz)} upward`;
  if (!manual) return `Mirrored off the wall, whatever the charge: ${speeds}.`;
  return launch.vz > wallJumpHeight ? `Fully charged: ${speeds}.` : `Let go before the charge was full: ${speeds}.`;
}

/** The wall stands at the right edge, until the view has to pan to keep a player at `x` in sight. */
function besideWall(box: Box, up: Range, x: number): View {
  const width = (box.width * (up[1] - up[0])) / box.height;
  const left = Math.min(22 - width, x - 24);
  return sideView(box, { across: [left, left + width], up });
}

export default defineFigure({
  title: 'A wall jump gives back more speed than you brought',
  caption: 'The same jump from above and from the side. The dashed path follows the other set of rules.',
  games: [washoi],
  params: {
    approach: slider({
      label: 'Angle to the wall',
      unit: '°',
      min: 0,
      max: 90,
      step: 1,
      default: 35,
      tone: 'velocity',
    }),
    hold: slider({ label: 'Jump held for', ...TICKS, min: 1, max: 40, default: 30, tone: 'in-duck' }),
    rules: washoiRules(),
    look: slider({
      label: 'Look away from the wall by',
      unit: '°',
      min: -30,
      max: 120,
      step: 1,
      default: 75,
      tone: 'wish',
      tucked: true,
    }),
    speed: slider({ label: 'Speed', unit: 'u/s', min: 0, max: 420, step: 10, default: 300, tucked: true }),
    gap: slider({ label: 'Gap at the press', unit: 'u', min: -6, max: 14, step: 0.5, default: 4, tucked: true }),
    press: slider({ label: 'Press after take-off', ...TICKS, min: 8, max: 40, default: 30, tucked: true }),
  },
  height: { wide: 390, narrow: 480 },

  compute({ rules, ...kick }) {
    const run = wallRun(kick, rules);
    const { take, arrival, stuck, launch } = run;
    const apex = take.frames.reduce((highest, frame) => (frame.z > highest.z ? frame : highest));
    return {
      ...run,
      apex,
      other: wallRun(kick, otherThan(rules)),
      focus: launch ? apex.index : arrival.index + 1,
      results: {
        jumped: !!launch,
        feet: arrival.feet,
        arrival: arrival.speed,
        speed: launch?.speed ?? 0,
        away: -(launch?.vx ?? 0),
        along: launch?.vy ?? 0,
        up: launch?.vz ?? 0,
        rise: launch ? apex.z - launch.z : 0,
        frozen: launch && stuck ? launch.index - stuck.index : 0,
        bounce: wallJumpBounce,
        boost: wallJumpBoost,
        minHeight: wallJumpMinHeight,
        cooldown: wallJumpCooldown,
      },
      headline: {
        label: 'height',
        value: `${fixed(apex.feet)} u`,
        success: !!launch,
        verdict: verdictOf(run, rules === 'manual'),
      },
    };
  },

  draw({ take, arrival, launch, apex, other, results }, { box, narrow, now }, { rules, approach, look }) {
    const [stage, strips] = withTimeline(box, 2);
    const [left, right] = narrow ? splitRows(stage, 218, 6) : splitColumns(stage, 376, 8);
    const current = frameAt(take, now);
    const [above, side] = [besideWall(left, [-118, 178], current.x), besideWall(right, [-12, 212], current.x)];
    const onMap = ({ x, y }: Frame): Point => above.at(x, y);
    const atFeet = ({ x, feet }: Frame): Point => side.at(x, feet);
    const pivot = onMap(launch ?? arrival);
    const yawAt = ([x, y]: Point): number => (Math.atan2(pivot[1] - y, x - pivot[0]) / DEGREE + 360) % 360;
    const [from, sight] = [
      towards(pivot, 270 - approach, GRIP * above.scale),
      towards(pivot, 90 + look, 0.55 * GRIP * above.scale),
    ];
    const tip = launch && above.at(launch.x + launch.vx * 0.3, launch.y + launch.vy * 0.3);
    const otherEnd = other.launch && frameAt(other.take, other.launch.index + 34);
    const charge: Strip = {
      name: 'wall',
      cell: (frame) => columnOf(take, frame, 'wallCharging') > 0 && { text: 'frozen', tone: 'in-duck' },
    };
    const facing = { ...current, command: { ...current.command, yaw: launch && now >= launch.index ? 180 : 0 } };
    const ruler = clamp(apex.x, side.across[0] + 40, -60);
    const tone = charge.cell(current) ? 'in-duck' : 'standing';
    return (
      <>
        <FloorGrid view={above} />
        <Clip box={left}>
          <Terrain view={above} world={take.run.world.slice(1)} from="above" />
          <Line points={other.take.frames.map(onMap)} dashed />
          <Line points={[pivot, sight]} tone="wish" dashed />
          <Trail frames={take.frames} at={onMap} now={now} tone="ink" />
          <PlayerAbove view={above} take={take} frame={current} tone={tone} />
          <Arrow from={from} to={pivot} tone="velocity" width={3} />
          {tip && <Arrow from={pivot} to={tip} tone="gain" width={3} />}
        </Clip>
        <Label
          text={`in: ${fixed(results.arrival)} u/s`}
          at={from}
          side={approach > 45 ? 'below' : 'left'}
          gap={16}
          tone="velocity"
        />
        {tip && (
          <Label
            text={`out: ${fixed(results.speed)} u/s`}
            at={tip}
            side={results.along > results.away ? 'left' : 'below'}
            gap={14}
            tone="gain"
          />
        )}
        <Label text="look" at={sight} gap={14} tone="wish" />
        {otherEnd && contains(left, onMap(otherEnd)) && (
          <Label text={RULE_NAMES[otherThan(rules)]} at={onMap(otherEnd)} side="left" face="plain" crowded="hide" />
        )}
        <Handle
          at={from}
          label="Approach"
          tone="velocity"
          across="approach"
          valuesAt={(point) => ({ approach: 270 - yawAt(point) })}
        />
        <Handle at={sight} label="View" tone="wish" across="look" valuesAt={(point) => ({ look: yawAt(point) - 90 })} />
        <SideScene view={side} take={take}>
          <Line
            points={[side.at(side.across[0], wallJumpMinHeight), side.at(0, wallJumpMinHeight)]}
            tone="loss"
            opacity={0.5}
          />
          <Line points={other.take.frames.map(atFeet)} dashed />
          <Trail frames={take.frames} at={atFeet} now={now} tone="ink" />
          {launch && contains(right, atFeet(launch)) && (
            <Player view={side} take={take} frame={launch} tone="in-duck" label="frozen" ghost />
          )}
          <Player view={side} take={take} frame={facing} tone={tone} />
          <Marker at={atFeet(launch ?? arrival)} tone={launch ? 'in-duck' : 'loss'} />
        </SideScene>
        <Label
          text={`too low under ${wallJumpMinHeight} u`}
          at={side.at(side.across[0], wallJumpMinHeight)}
          side="below-right"
          gap={2}
          face="plain"
          tone="loss"
        />
        {launch && (
          <Dimension
            from={side.at(ruler, launch.feet)}
            to={side.at(ruler, apex.feet)}
            text={`+${brief(results.rise, 0)} u`}
            side="left"
            tone="gain"
          />
        )}
        <Label text="from above" at={pointIn(left, 0, 0)} side="below-right" gap={8} face="plain" />
        <Label text="from the side" at={pointIn(right, 0, 0)} side="below-right" gap={8} face="plain" />
        <Timeline box={strips} take={take} now={now} strips={[keyStrip('jump'), charge]} />
      </>
    );
  },
});
