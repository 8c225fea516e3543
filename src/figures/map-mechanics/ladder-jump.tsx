import type { VNode } from 'preact';
import { Arrow } from '../../drawing/arrow.tsx';
import { count, fixed } from '../../drawing/format.ts';
import { type Box, type Point, shifted, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Marker } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene, withTimeline } from '../../drawing/side-scene.tsx';
import { keyStrip, type Strip, Timeline } from '../../drawing/timeline.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { halfLife } from '../../movement/games/goldsrc/index.ts';
import { washoi } from '../../movement/games/washoi/index.ts';
import { columnOf, type Frame, frameAt } from '../../techniques/take.ts';
import { washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { LADDER } from './parts/climb.ts';
import { type LadderLeap, leap } from './parts/ladder-leap.ts';
import { Rungs } from './parts/props.tsx';

interface LaneProps {
  box: Box;
  name: string;
  run: LadderLeap;
  now: number;
  /** Marks the frame on which the ladder first acts. */
  marked: boolean;
  /** The height of the world in sight. */
  top: number;
}

function heading({ vx, vz }: Frame): string {
  if (Math.abs(vx) > 100) return `${fixed(Math.abs(vx))} ${vx < 0 ? 'away' : 'forward'}`;
  return `${fixed(Math.abs(vz))} ${vz < 0 ? 'down' : 'up'}`;
}

function Lane({ box, name, run: { take, turn }, now, marked, top }: LaneProps): VNode {
  const reach = box.width / (box.height / (top + 8));
  const view = sideView(box, { across: [16 - reach, 16], up: [-8, top] });
  const current = frameAt(take, now);
  const at = ({ x, z }: Frame): Point => view.at(x, z);
  const tip = shifted(at(current), current.vx * 0.13 * view.scale, -current.vz * 0.13 * view.scale);
  const speed = Math.hypot(current.vx, current.vz);
  const holds = current.index >= turn.index && speed < 5 && !current.onGround;
  return (
    <>
      <SideScene view={view} take={take}>
        <Rungs view={view} brush={LADDER} />
        <Ghosts view={view} take={take} frames={[turn, take.frames[0]]} current={current} />
        <Player view={view} take={take} frame={current} />
        <Trail frames={take.frames} at={at} now={now} tone={({ command }) => (command.jump ? 'wish' : 'ink')} />
        <Arrow from={at(current)} to={tip} tone="velocity" />
        {marked && <Marker at={at(turn)} tone={turn.command.jump ? 'wish' : 'ink'} />}
      </SideScene>
      <Label text={name} at={[box.x + 16, box.y + 12]} side="right" gap={0} tone="ink" size={14} crowded="fixed" />
      {holds && <Label text="holding on" at={view.at(current.x - 17, current.top - 10)} side="left" tone="gain" />}
      {speed >= 5 && current.x > view.across[0] && (
        <Label text={heading(current)} at={tip} side="above-left" tone="velocity" face="number" />
      )}
    </>
  );
}

export default defineFigure({
  title: 'Hold jump too long and a Half-Life ladder throws you off',
  caption: 'The same keys in both games, at 125 frames a second. Orange dots are frames with jump held down.',
  games: [halfLife, washoi],
  params: {
    hold: slider({
      label: 'Jump held for',
      unit: 'frames',
      min: 1,
      max: 50,
      step: 1,
      whole: true,
      default: 40,
      tone: 'wish',
    }),
    move: choice({ label: 'Move', options: { onto: 'Jump on', off: 'Jump off', back: 'Back off' } }),
    rules: washoiRules(),
  },
  height: { wide: 360, narrow: 460 },

  compute({ hold, move, rules }) {
    const [first, second] = [leap(halfLife, rules, move, hold), leap(washoi, rules, move, hold)];
    const { turn, bounced } = first;
    const away = Math.max(0, ...first.take.frames.map(({ vx }) => -vx));
    const verdicts = {
      onto: bounced
        ? `Jump is still down on frame ${turn.index}, when the ladder acts: Half-Life bounces you.`
        : `Jump is up by frame ${turn.index}, when the ladder acts: both games catch you.`,
      off: second.bounced
        ? 'Half-Life pushes you away. In Washoi’s code the press starts a wall jump.'
        : `Half-Life pushes you away. Washoi hops ${fixed(second.rise)} u up and catches you again.`,
      back: `Half-Life just climbs down. Washoi drops you for ${count(second.free, 'frame')}.`,
    };
    return {
      take: first.take,
      first,
      second,
      focus: turn.index + { onto: 18, off: 32, back: 85 }[move],
      results: {
        bounced,
        away,
        touchFrame: turn.index,
        washoiBounced: second.bounced,
        upward: second.turn.vz,
        rise: second.rise,
        free: second.free,
      },
      headline: {
        label: 'Half-Life’s push',
        value: `${fixed(away)} u/s`,
        ...(move === 'onto' && { success: !bounced }),
        verdict: verdicts[move],
      },
    };
  },

  draw({ take, first, second }, { box, narrow, now }, { rules, move }) {
    const held: Strip = {
      name: 'Washoi',
      take: second.take,
      cell: (frame) => columnOf(second.take, frame, 'onLadder') === 1 && { text: 'on the ladder', tone: 'in-duck' },
    };
    const [stage, strips] = withTimeline(box, 2);
    const [left, right] = narrow ? splitRows(stage, stage.height / 2 - 3, 6) : splitColumns(stage, 374, 12);
    const shared = { now, marked: move === 'onto', top: move === 'back' ? 200 : 148 };
    return (
      <>
        <Lane box={left} name="Half-Life" run={first} {...shared} />
        <Lane box={right} name={rules === 'code' ? 'Washoi, by its code' : 'Washoi'} run={second} {...shared} />
        <Timeline box={strips} take={take} now={now} strips={[keyStrip('jump'), held]} />
      </>
    );
  },

  table: ({ first, second }) => comparisonTable({ 'Half-Life': first.take, Washoi: second.take }),
});
