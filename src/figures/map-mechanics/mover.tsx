import { greatest } from 'd3-array';
import { brief } from '../../drawing/format.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Clip } from '../../drawing/shapes.tsx';
import { Terrain } from '../../drawing/terrain.tsx';
import { sideView } from '../../drawing/view.ts';
import { washoi } from '../../movement/games/index.ts';
import { columnOf, frameAt } from '../../recording/recording.ts';
import { washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider, toggle } from '../params.ts';
import { frameTable } from '../table.ts';
import { Lift } from './parts/lift.tsx';
import { JUMP_FRAME, LAST_FRAME, motionOn, rideLift } from './parts/lift-ride.ts';

const msec = washoi.frame.usualMsec;

export default defineFigure({
  title: 'A blocked lift turns back, unless it is a crusher',
  caption: 'Two lifts that set off together. Drag the ceiling into your way, or out of it.',
  games: [washoi],
  params: {
    ceiling: slider({ label: 'Ceiling', unit: 'u', min: 100, max: 180, step: 1, default: 144 }),
    crusher: toggle({ label: 'Ride the crusher', default: false }),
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
  height: { wide: 380, narrow: 300 },

  compute(shaft) {
    const [ordinary, crushing] = [rideLift({ ...shaft, crusher: false }), rideLift({ ...shaft, crusher: true })];
    const ride = shaft.crusher ? crushing : ordinary;
    const { recording, offsets } = ride;
    const blocked = recording.frames.find(({ index }) => motionOn(ride, index) === 'blocked');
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
      if (shaft.crusher) return `The crusher keeps pushing, for ${brief(rate)} health a second.`;
      return hit < 100
        ? `The ordinary lift takes ${brief(hit)} health and turns round.`
        : 'One blocked frame is enough to kill.';
    }
    // A blocked ride rests where the ordinary lift is well on its way down, or on the crusher's last frame.
    const parted = blocked && Math.min(recording.last, shaft.crusher ? LAST_FRAME : Math.round(1.7 * blocked.index));
    return {
      recording,
      ride,
      ordinary,
      crushing,
      focus: parted ?? leap?.index ?? LAST_FRAME / 4,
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
        label: 'cost of a blocked frame',
        value: brief(hit),
        success: health > 0,
        verdict: verdict(),
      },
    };
  },

  draw({ recording, ordinary, crushing }, { box, now }, { ceiling }) {
    const view = sideView(box, { across: [-122, 122], up: [-22, 204] });
    const spacing = (view.across[1] - view.across[0]) / 5;
    const grip = view.at(view.across[0] + 16, ceiling);
    return (
      <>
        <Clip box={box}>
          <Terrain view={view} world={recording.run.world.filter(({ kind }) => kind !== 'mover')} />
          {[ordinary, crushing].map((ride) => (
            <Lift
              view={view}
              ride={ride}
              frame={frameAt(ride.recording, now)}
              x={ride.crusher ? spacing : -spacing}
              ceiling={ceiling}
            />
          ))}
        </Clip>
        <Label text="ceiling" at={grip} side="above-right" gap={10} tone="ink" bare />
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
