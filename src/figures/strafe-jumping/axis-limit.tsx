import { fixed } from '../../drawing/format.ts';
import type { Game } from '../../movement/game.ts';
import { cpm, vq3 } from '../../movement/games/index.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { holdKeys } from '../../techniques/hands.ts';
import { STRAFE_STYLES } from '../../techniques/strafe-styles.ts';
import { defineFigure } from '../define.ts';
import { choice, gameSwitch, slider } from '../params.ts';
import { MSEC, moving, styledRun } from './parts/runs.ts';
import { TurnedMap } from './parts/turned-map.tsx';

const [HOPS, RUN_FRAMES] = [3, 50];

function run(game: Game, bearing: number): Recording {
  const recorder = moving(game, 0);
  recorder.play(RUN_FRAMES, holdKeys({ game, msec: MSEC, keys: 'forward' }, 1, bearing));
  return recorder.recording;
}

export default defineFigure({
  title: 'The limit belongs to the wish direction, not to the axes',
  caption:
    'The slider turns the map under the player. The arrows are speeds, and the game pushes only while the blue one is short of the orange line.',
  params: {
    bearing: slider({ label: 'Course on the map', unit: '°', min: 0, max: 45, step: 1, default: 10 }),
    action: choice({ label: 'Move by', options: { strafe: 'Strafe jumping', run: 'Running' } }),
    game: gameSwitch(vq3, cpm),
  },
  height: { wide: 410, narrow: 480 },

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
        label: 'final speed along x',
        value: `${fixed(vx)} u/s`,
        tone: 'velocity',
        verdict:
          action === 'run'
            ? `A ${game.name} run stops at ${fixed(speed)} u/s. A limit on each axis would allow up to ${fixed(corner)}.`
            : `${game.name} keeps pushing long after x has passed ${limit} u/s. No axis is ever checked.`,
      },
    };
  },

  draw: ({ recording, results }, layout, { bearing }) => (
    <TurnedMap recording={recording} limit={results.limit} bearing={bearing} {...layout} />
  ),
});
