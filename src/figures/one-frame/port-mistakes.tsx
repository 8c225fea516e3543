import { fixed } from '../../drawing/format.ts';
import { source } from '../../movement/games/index.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { frameLength, speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { PortRace } from './parts/port-race.tsx';
import { jumpUnder, LIMITS } from './parts/ports.ts';

export default defineFigure({
  title: 'Leave out the air limit, and holding forward shoots you off',
  caption: 'One jump with forward held, in the game and in two faulty copies of its movement, or ports.',
  params: {
    speed: speedSlider({ label: 'Take-off speed', min: 0, max: 400, limits: [0, 2000], step: 5, default: 120 }),
    accel: slider({
      label: 'Air acceleration',
      unit: '',
      min: 1,
      max: 20,
      limits: [0.5, 150],
      step: 0.5,
      default: 10,
      tone: 'wish',
    }),
    msec: frameLength({ min: 4, max: 30, default: 10, whole: false }),
  },
  games: [source],
  height: { wide: 370, narrow: 220 },

  compute({ speed, accel, msec }) {
    const jump = { speed, airAccelerate: accel, msec };
    const recordings = {
      game: jumpUnder(LIMITS.game, jump),
      wish: jumpUnder(LIMITS.wish, jump),
      none: jumpUnder(LIMITS.none, jump),
    };
    const landing = (recording: Recording): number => frameAt(recording, Infinity).speed;
    const [game, wish, none] = [landing(recordings.game), landing(recordings.wish), landing(recordings.none)];
    return {
      recording: recordings.none,
      recordings,
      focus: frameAt(recordings.game, Infinity).index,
      results: { speed, game, wish, none, limit: LIMITS.game },
      headline: {
        label: 'with no limit',
        value: `${fixed(none)} u/s`,
        tone: 'loss',
        verdict: `From ${fixed(speed)} u/s, the game lands you at ${fixed(game)}. Faulty copies land you at ${fixed(wish)} and ${fixed(none)}.`,
      },
    };
  },

  draw: ({ recordings }, { box, now }) => (
    <PortRace
      box={box}
      now={now}
      versions={[
        { name: 'The game', tone: 'gain', recording: recordings.game },
        { name: 'Wrong limit', tone: 'wish', recording: recordings.wish },
        { name: 'No limit', tone: 'loss', recording: recordings.none },
      ]}
    />
  ),

  table: ({ recordings }) =>
    comparisonTable({ 'the game': recordings.game, 'limit left out': recordings.wish, 'no limit': recordings.none }),
});
