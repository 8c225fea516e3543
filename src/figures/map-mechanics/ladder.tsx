import { brief, fixed } from '../../drawing/format.ts';
import { cs16, halfLife, washoi } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { choice, gameSwitch, slider } from '../params.ts';
import { CLIMB_KEYS, climb, climbCommand, climbCurves, LADDER, steadyClimb } from './parts/climb.ts';
import { GazeDial } from './parts/gaze-dial.tsx';

/** The climber's starting height, which leaves room to climb down. */
const START_HEIGHT = 52;

export default defineFigure({
  title: 'Where you look sets how fast you climb',
  caption: 'Drag the line of sight. The fan shows the speed that each direction gives.',
  params: {
    look: slider({ label: 'Looking up by', unit: '°', min: -90, max: 90, step: 1, default: 60, tone: 'wish' }),
    keys: choice({ label: 'Keys', options: CLIMB_KEYS }),
    game: gameSwitch(washoi, halfLife, cs16),
    from: choice({ label: 'Start', options: { ladder: 'On the ladder', floor: 'On the floor' }, inSettings: true }),
  },
  height: { wide: 400, narrow: 350 },

  compute({ game, look, keys, from }) {
    const height = from === 'floor' ? 0 : START_HEIGHT;
    const own = climb({ game, keys }, look, height);
    const { recording, settled, released } = own;
    const [speed, sideways] = [settled.vz, Math.abs(settled.vy)];
    const still = settled.onGround && from === 'floor' ? 'you stay on the floor' : 'you hang at one height';
    const going =
      Math.abs(speed) < 0.5 ? still : `you climb ${speed > 0 ? 'up' : 'down'} at ${fixed(Math.abs(speed))} u/s`;
    const gaze = look === 0 ? 'level' : `${brief(Math.abs(look))}° ${look > 0 ? 'up' : 'down'}`;
    return {
      recording,
      own,
      focus: released.index,
      results: {
        climb: speed,
        sideways,
        withoutWall: steadyClimb(game, climbCommand(game, keys, look), [LADDER]),
        coast: Math.abs(frameAt(recording, Infinity).z - released.z),
      },
      headline: {
        label: 'climbing speed',
        value: `${fixed(speed)} u/s`,
        verdict: `${keys === 'duck' ? 'Holding duck' : `Looking ${gaze}`}, ${going}${sideways < 0.5 ? '' : ` and slide sideways at ${fixed(sideways)} u/s`}.`,
      },
    };
  },

  draw: ({ own }, { box, now }, { look }) => <GazeDial box={box} climb={own} look={look} now={now} />,

  table: (_, { game, keys }) => ({
    columns: ['looking up by', 'climbing speed'],
    rows: climbCurves(game)(keys).map((point) => [...point]),
  }),
});
