import { brief, fixed } from '../../drawing/format.ts';
import type { Game } from '../../movement/game.ts';
import { cs16, halfLife, washoi } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { byGame, choice, gameSwitch, slider } from '../params.ts';
import { CLIMB_KEYS, type ClimbKeys, climb, climbCommand, climbCurves, LADDER, steadyClimb } from './parts/climb.ts';
import { ClimbRace } from './parts/climb-race.tsx';
import { remembered } from './parts/remembered.ts';

/** The climber's starting height, which leaves room to climb down. */
const START_HEIGHT = 52;

/** The heights in view, which hold the fastest climb. */
const topIn = byGame({ washoi: 200 }, 268);

function gazeInWords(look: number): string {
  return look === 0 ? 'level' : `${brief(Math.abs(look))}° ${look > 0 ? 'up' : 'down'}`;
}

/** The two other climbers, for a game, its keys and a starting height. */
const rivals = remembered((game: Game) =>
  remembered((keys: ClimbKeys) =>
    remembered((height: number) =>
      [-60, 0].map((look) => ({
        climb: climb({ game, keys }, look, height),
        look,
        name: `looking\n${gazeInWords(look)}`,
      })),
    ),
  ),
);

export default defineFigure({
  title: 'Where you look sets how fast you climb',
  caption: 'Three climbers hold the same keys, and set off from the dashed line. Drag the last one’s line of sight.',
  params: {
    look: slider({ label: 'Looking up by', unit: '°', min: -90, max: 90, step: 1, default: 60, tone: 'wish' }),
    keys: choice({ label: 'Keys', options: CLIMB_KEYS }),
    game: gameSwitch(washoi, halfLife, cs16),
    from: choice({ label: 'Start', options: { ladder: 'On the ladder', floor: 'On the floor' }, inSettings: true }),
  },
  height: { wide: 400, narrow: 360 },

  compute({ game, look, keys, from }) {
    const height = from === 'floor' ? 0 : START_HEIGHT;
    const own = climb({ game, keys }, look, height);
    const { recording, settled, released } = own;
    const [speed, sideways] = [settled.vz, Math.abs(settled.vy)];
    const still = settled.onGround && from === 'floor' ? 'you stay on the floor' : 'you hang at one height';
    const going =
      Math.abs(speed) < 0.5 ? still : `you climb ${speed > 0 ? 'up' : 'down'} at ${fixed(Math.abs(speed))} u/s`;
    const gaze = gazeInWords(look);
    return {
      recording,
      racers: [...rivals(game)(keys)(height), { climb: own, look, name: `you, looking\n${gaze}` }],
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

  draw: ({ recording, racers }, { box, now }, { game }) => (
    <ClimbRace box={box} racers={racers} top={topIn(game)} time={frameAt(recording, now).time} />
  ),

  table: (_, { game, keys }) => ({
    columns: ['looking up by', 'climbing speed'],
    rows: climbCurves(game)(keys).map((point) => [...point]),
  }),
});
