import { brief, fixed } from '../../drawing/format.ts';
import { splitColumns, splitRows } from '../../drawing/geometry.ts';
import { cs16, halfLife, washoi } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { byGame, choice, gameSwitch, slider } from '../params.ts';
import { CLIMB_KEYS, type Climber, climb, climbCommand, climbCurves, LADDER, steadyClimb } from './parts/climb.ts';
import { ClimbRace } from './parts/climb-race.tsx';
import { GazeDial } from './parts/gaze-dial.tsx';

/** High enough to climb down from. */
const HALFWAY = 52;
const RACERS: Climber[] = [
  { game: washoi, keys: 'forward' },
  { game: halfLife, keys: 'forward' },
  { game: halfLife, keys: 'both' },
];

/** Which of the racers the reader's climber replaces: the one most like them. */
function laneOf({ game, keys }: Climber): number {
  return byGame({ washoi: 0 }, keys === 'both' ? 2 : 1)(game);
}

export default defineFigure({
  title: 'Where you look sets how fast you climb',
  caption:
    'Drag the line of sight. The fan shows the speed that each direction gives, and three climbers race with that same view.',
  comparesWith: [washoi, halfLife],
  params: {
    look: slider({ label: 'Looking up by', unit: '°', min: -90, max: 90, step: 1, default: 60, tone: 'wish' }),
    keys: choice({ label: 'Keys', options: CLIMB_KEYS }),
    game: gameSwitch(washoi, halfLife, cs16),
    from: choice({ label: 'Start', options: { ladder: 'On the ladder', floor: 'On the floor' }, tucked: true }),
  },
  height: { wide: 370, narrow: 510 },

  compute({ game, look, keys, from }) {
    const lane = laneOf({ game, keys });
    const height = from === 'floor' ? 0 : HALFWAY;
    const own = climb({ game, keys }, look, height);
    const { recording, settled, released } = own;
    const [speed, sideways] = [settled.vz, Math.abs(settled.vy)];
    const still = settled.onGround && from === 'floor' ? 'you stay on the floor' : 'you hang at one height';
    const going = Math.abs(speed) < 0.5 ? still : `you climb ${speed > 0 ? 'up' : 'down'}`;
    const gaze = look === 0 ? 'level' : `${brief(Math.abs(look))}° ${look > 0 ? 'up' : 'down'}`;
    return {
      recording,
      own,
      climbs: RACERS.map((racer, index) => (index === lane ? own : climb(racer, look, height))),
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

  draw({ recording, own, climbs }, { box, narrow, now }, { look }) {
    const [dial, race] = narrow ? splitRows(box, 236, 4) : splitColumns(box, 350, 10);
    return (
      <>
        <GazeDial box={dial} climb={own} look={look} now={now} />
        <ClimbRace box={race} climbs={climbs} own={own} time={frameAt(recording, now).time} />
      </>
    );
  },

  table: (_, { game, keys }) => ({
    columns: ['looking up by', 'climbing speed'],
    rows: climbCurves(game)(keys).map((point) => [...point]),
  }),
});
