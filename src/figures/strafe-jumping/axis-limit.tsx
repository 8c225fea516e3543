import { fixed } from '../../drawing/format.ts';
import type { Game } from '../../movement/game.ts';
import { cpm, vq3 } from '../../movement/games/index.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { holdKeys } from '../../techniques/hands.ts';
import { STRAFE_STYLES } from '../../techniques/strafe-styles.ts';
import { defineFigure } from '../define.ts';
import { choice, gameSwitch, slider } from '../params.ts';
import { LimitMaps } from './parts/limit-maps.tsx';
import { MSEC, moving, styledRun } from './parts/runs.ts';

const [HOPS, RUN_FRAMES] = [3, 50];

function run(game: Game, bearing: number): Recording {
  const recorder = moving(game, 0);
  recorder.play(RUN_FRAMES, holdKeys({ game, msec: MSEC, keys: 'forward' }, 1, bearing));
  return recorder.recording;
}

export default defineFigure({
  title: 'Your speed is not limited on each axis of the map',
  caption: 'Seen from above. An arrow’s length is a speed, and the dashed square marks 320 u/s on each axis.',
  params: {
    bearing: slider({ label: 'Course on the map', unit: '°', min: 0, max: 45, step: 1, default: 10 }),
    action: choice({ label: 'Move by', options: { strafe: 'Strafe jumping', run: 'Running' } }),
    game: gameSwitch(vq3, cpm),
  },
  height: { wide: 390, narrow: 480 },

  compute({ game, bearing, action }) {
    const limit = game.defaults.maxSpeed;
    const recording =
      action === 'run' ? run(game, bearing) : styledRun(game, STRAFE_STYLES['single-beat'], limit, HOPS, bearing);
    const { vx, vy, speed, index } = frameAt(recording, Infinity);
    const corner = limit * Math.SQRT2;
    return {
      recording,
      focus: index,
      results: { limit, corner, vx, vy, speed },
      headline: {
        label: 'final speed',
        value: `${fixed(speed)} u/s`,
        tone: 'velocity',
        verdict:
          action === 'run'
            ? `A ${game.name} run stops at ${fixed(speed)} u/s. A limit on each axis would allow up to ${fixed(corner)}.`
            : `Strafe jumping in ${game.name} goes right through the square. No axis is ever checked.`,
      },
    };
  },

  draw: ({ recording, results }, { box, now }) => (
    <LimitMaps box={box} recording={recording} limit={results.limit} now={now} />
  ),
});
