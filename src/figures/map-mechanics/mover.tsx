import { greatest, range } from 'd3-array';
import { brief } from '../../drawing/format.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Clip, Line } from '../../drawing/shapes.tsx';
import { Terrain } from '../../drawing/terrain.tsx';
import { sideView } from '../../drawing/view.ts';
import { washoi } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { columnOf, frameAt } from '../../recording/recording.ts';
import { washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider, toggle } from '../params.ts';
import { frameTable } from '../table.ts';
import { Lift } from './parts/lift.tsx';
import { JUMP_FRAME, LAST_FRAME, LIFT, motionOn, rideLift } from './parts/lift-ride.ts';

const msec = washoi.frame.usualMsec;
/** Time runs to the right, at this many game units a frame. */
const PACE = 1.8;
/** The fewest frames between two drawings of the lift that keep them apart. */
const LEAST_FRAMES_APART = Math.ceil((2 * LIFT.halfWidth + 2) / PACE);

/** Frames from one to another, both included, at even steps that keep their drawings apart. */
function spaced(first: number, last: number): number[] {
  const steps = Math.floor((last - first) / LEAST_FRAMES_APART);
  return range(steps + 1).map((step) => first + Math.round((step * (last - first)) / (steps || 1)));
}

export default defineFigure({
  title: 'A blocked lift turns back, unless it is a crusher',
  caption: 'One lift at several moments, from left to right. Drag the ceiling into your way, or out of it.',
  games: [washoi],
  params: {
    ceiling: slider({ label: 'Ceiling', unit: 'u', min: 100, max: 180, step: 1, default: 144 }),
    crusher: toggle({ label: 'Crusher', default: false }),
    damage: slider({
      label: 'Damage per hit',
      unit: '',
      min: 0,
      max: 10,
      limits: [0, 1000],
      step: 1,
      default: 5,
      tone: 'loss',
    }),
    jump: toggle({ label: 'Jump on the way up', default: false, inSettings: true }),
    rules: washoiRules({ inSettings: true }),
  },
  height: { wide: 365, narrow: 320 },

  compute(shaft) {
    const ride = rideLift(shaft);
    const { recording, offsets } = ride;
    const blocks = recording.frames.filter(({ index }) => motionOn(ride, index) === 'blocked');
    const [blocked] = blocks;
    const leap = shaft.jump ? greatest(recording.frames, ({ index, feet }) => feet - (offsets[index] ?? 0)) : undefined;
    const jumpSpeed = frameAt(recording, JUMP_FRAME + 1).vz;
    const hit = blocked ? 100 - columnOf(recording, blocked, 'health') : 0;
    const rate = (hit * 1000) / msec;
    const [riding, health] = [
      frameAt(recording, JUMP_FRAME),
      columnOf(recording, frameAt(recording, Infinity), 'health'),
    ];
    function verdict(): string {
      if (!blocked)
        return leap
          ? `The jump is an ordinary one, at ${brief(jumpSpeed)} u/s, and the lift catches up with you.`
          : 'Room to spare: the lift carries you to the top.';
      if (shaft.crusher)
        return `Blocked on frame ${blocked.index}: it keeps pushing, for ${brief(rate)} health a second.`;
      const times = ['once', 'twice'][blocks.length - 1] ?? `${blocks.length} times`;
      return `Each time it is blocked, it takes ${brief(hit)} health and turns round. That happens ${times}.`;
    }
    return {
      recording,
      ride,
      focus: (blocked ?? leap)?.index ?? LAST_FRAME / 4,
      results: {
        blocked: !!blocked,
        reverses: !!blocked && motionOn(ride, blocked.index + 1) === 'going down',
        dead: health <= 0,
        hit,
        rate,
        step: riding.z - frameAt(recording, JUMP_FRAME - 1).z,
        liftSpeed: (1000 * (offsets[1] ?? 0)) / msec,
        ridingSpeed: riding.vz,
        jumpSpeed,
      },
      headline: {
        label: 'final health',
        value: brief(Math.max(0, health), 1),
        success: health > 0,
        verdict: verdict(),
      },
    };
  },

  draw({ recording, ride, focus }, { box, now }, { ceiling }) {
    const current = frameAt(recording, now);
    const xOf = ({ index }: Frame): number => index * PACE;
    const view = sideView(box, {
      across: [-42, LAST_FRAME * PACE + 42],
      up: [-10, 206],
      follow: xOf(current),
    });
    const copies = [
      ...new Set([
        ...(focus < LEAST_FRAMES_APART ? [] : spaced(0, focus)),
        ...spaced(focus, recording.frames.length - 1),
      ]),
    ]
      .map((index) => frameAt(recording, index))
      .filter(
        (frame) =>
          Math.abs(frame.index - current.index) >= LEAST_FRAMES_APART &&
          xOf(frame) > view.across[0] - 20 &&
          xOf(frame) < view.across[1] + 20,
      );
    const grip = view.at(view.across[0] + 16, ceiling);
    return (
      <>
        <Clip box={box}>
          <Terrain view={view} world={recording.run.world.filter(({ kind }) => kind !== 'mover')} />
          <Line
            points={recording.frames.map((frame) => view.at(xOf(frame), frame.feet))}
            tone="wish"
            dashed
            opacity={0.6}
          />
          {copies.map((frame) => (
            <Lift view={view} ride={ride} frame={frame} x={xOf(frame)} ceiling={ceiling} ghost />
          ))}
          <Lift view={view} ride={ride} frame={current} x={xOf(current)} ceiling={ceiling} />
        </Clip>
        {motionOn(ride, current.index) === 'blocked' && (
          <Label text="no room" at={view.at(xOf(current) + 17, ceiling)} side="below-right" tone="loss" size={14} />
        )}
        <Label text={`ceiling\n${brief(ceiling)} u`} at={grip} side="above-right" gap={6} tone="ink" bare />
        <Handle at={grip} label="Ceiling" up="ceiling" valuesAt={(point) => ({ ceiling: view.worldAt(point)[1] })} />
      </>
    );
  },

  table: ({ recording, ride }) =>
    frameTable(recording, {
      lift: ({ index }) => ride.offsets[index] ?? 0,
      health: (frame) => columnOf(recording, frame, 'health'),
    }),
});
