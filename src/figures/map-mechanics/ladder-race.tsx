import { fixed } from '../../drawing/format.ts';
import { halfLife, washoi } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { climb } from './parts/climb.ts';
import { ClimbRace } from './parts/climb-race.tsx';

/** The climbers start just off the floor. */
const START = 12;

export default defineFigure({
  title: 'Half-Life’s ladders let two keys add up',
  caption:
    'Three climbers set off together, all looking up by the same angle. The last is side-on, and also strafes into the ladder.',
  games: [halfLife, washoi],
  params: { look: slider({ label: 'Looking up by', unit: '°', min: 0, max: 89, step: 1, default: 89, tone: 'wish' }) },
  height: { wide: 390, narrow: 330 },

  compute({ look }) {
    const plain = climb({ game: halfLife, keys: 'forward' }, look, START);
    const fast = climb({ game: halfLife, keys: 'both' }, look, START);
    const parkour = climb({ game: washoi, keys: 'forward' }, look, START);
    return {
      recording: fast.recording,
      compared: [fast.recording, parkour.recording],
      climbs: [parkour, plain, fast],
      focus: fast.released.index,
      results: { plain: plain.settled.vz, fast: fast.settled.vz },
      headline: {
        label: 'with two keys',
        value: `${fixed(fast.settled.vz)} u/s`,
        verdict: `With forward alone, Half-Life climbs at ${fixed(plain.settled.vz)} u/s and Washoi at ${fixed(parkour.settled.vz)}.`,
      },
    };
  },

  draw: ({ recording, climbs }, { box, now }) => (
    <ClimbRace
      box={box}
      top={200}
      racers={climbs.map((climb) => ({
        climb,
        name: `${climb.game.name}\n${climb.keys === 'both' ? 'W and D' : 'W alone'}`,
      }))}
      time={frameAt(recording, now).time}
    />
  ),

  table: ({ climbs }) =>
    comparisonTable(
      Object.fromEntries(climbs.map(({ game, keys, recording }) => [`${game.name}, ${keys}`, recording])),
    ),
});
