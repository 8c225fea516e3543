import { fixed } from '../../drawing/format.ts';
import { vq3 } from '../../movement/games/index.ts';
import { defineFigure } from '../define.ts';
import { ROCKET_PARAMS, tallestFor, tryRocketJump } from './parts/rocket-attempt.ts';
import { barsReaching, rocketBars, STOCK } from './parts/rocket-run.ts';
import { heightOf } from './parts/shots.ts';
import { barTable } from './parts/timing-bars.ts';
import { TimingScene } from './parts/timing-scene.tsx';

export default defineFigure({
  title: 'Fire later and you go less high, one server tick at a time',
  caption:
    'Each bar is the height that one timing reaches. Dashed lines mark the server’s ticks. Press a bar to try it.',
  games: [vq3],
  params: { delay: ROCKET_PARAMS.delay, wait: { ...ROCKET_PARAMS.wait, inSettings: false } },
  height: { wide: 400, narrow: 380 },
  sweep: { uses: ['wait'], run: ({ wait }) => rocketBars({ ...STOCK, wait }) },

  compute({ delay, wait }, swept) {
    const attempt = { ...STOCK, wait };
    const bars = barsReaching(delay, attempt, swept);
    const { recorder, blast, apex, jumpOn, msec, alone, judgement } = tryRocketJump(attempt, delay);
    const ticksBy = (after: number): number => Math.floor(((jumpOn + after) * msec) / vq3.defaults.serverMsec);
    const marks = bars.filter(({ value }) => ticksBy(value) > ticksBy(value - 1)).map(({ value }) => value);
    const height = heightOf(apex);
    return {
      recording: recorder.recording,
      blast,
      bars,
      marks,
      alone,
      focus: apex.index,
      results: { height },
      headline: { label: 'height', value: `${fixed(height)} u`, ...judgement },
    };
  },

  draw: ({ recording, blast, bars, marks, alone }, { box, now }, { delay }) => (
    <TimingScene
      {...{ box, recording, now, blast, bars, marks, alone }}
      param="delay"
      name="frames after the jump"
      ends={['fire early', 'fire late']}
      chosen={delay}
      samples={[-10, -4, 4, 10, 16]}
      tallest={tallestFor(STOCK) + 30}
    />
  ),

  table: ({ bars }) => barTable('delay', bars),
});
