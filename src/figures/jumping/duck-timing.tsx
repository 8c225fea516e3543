import { GAMES } from '../../movement/games/index.ts';
import { anyGame } from '../any-game.ts';
import { defineFigure } from '../define.ts';
import { record } from './parts/attempt.ts';
import { duckjumpAt } from './parts/ledge.ts';
import { TimingRows } from './parts/timing-rows.tsx';
import { LEDGE, PRESS, reachAt, type TimingRow, timingRow, timingTable } from './parts/timings.ts';

export default defineFigure({
  title: 'Each game has its own best moment to duck',
  caption:
    'Each row gives the tallest ledge, in units, for every moment of the press, at that game’s usual rate. Green is enough.',
  params: { press: PRESS, ledge: { ...LEDGE, default: 63 }, game: anyGame() },
  restsOn: ['walls, steps and slopes'],
  height: { wide: 315, narrow: 385 },
  sweep: {
    uses: [],
    *run() {
      const rows: TimingRow[] = [];
      for (const game of GAMES) rows.push(yield* timingRow(game, game.frame.usualMsec, false));
      return rows;
    },
  },

  compute({ game, press, ledge }, rows) {
    const { recording, made } = record(duckjumpAt(game, game.frame.usualMsec, press, false)(ledge));
    const enough = rows.filter(({ spans }) => reachAt(spans, press) >= ledge).length;
    return {
      recording,
      rows,
      results: { made, enough },
      headline: {
        label: 'games it works in',
        value: `${enough} of ${rows.length}`,
        success: made,
        verdict: `${game.name}: this timing ${made ? 'gets' : 'does not get'} you onto a ledge of ${ledge} u.`,
      },
    };
  },

  table: ({ rows }) => timingTable(rows),

  draw: ({ rows }, { box }, { game, press, ledge }) => (
    <TimingRows box={box} rows={rows} chosen={rows.findIndex(({ name }) => name === game.name)} {...{ press, ledge }} />
  ),
});
