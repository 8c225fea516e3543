import { Dimension } from '../../drawing/arrow.tsx';
import { panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { GAMES } from '../../movement/games/index.ts';
import { apexOf } from '../../recording/frame.ts';
import { anyGame } from '../any-game.ts';
import { defineFigure } from '../define.ts';
import { record } from './parts/attempt.ts';
import { duckjumpAt } from './parts/ledge.ts';
import { TimingRows } from './parts/timing-rows.tsx';
import { LEDGE, PRESS, reachAt, type TimingRow, timingRow, timingTable } from './parts/timings.ts';

export default defineFigure({
  title: 'Each game has its own best moment to duck',
  caption: 'Green marks the best time to press duck, with the tallest ledge that it reaches at the game’s usual rate.',
  params: { press: PRESS, ledge: { ...LEDGE, default: 63 }, game: anyGame() },
  restsOn: ['walls, steps and slopes'],
  height: { wide: 365, narrow: 490 },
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
    const chosen = rows.findIndex(({ name }) => name === game.name);
    return {
      recording,
      chosen,
      rows,
      results: { made, enough },
      headline: {
        label: 'this timing reaches',
        value: `${reachAt(rows[chosen]?.spans ?? [], press)} u`,
        success: made,
        verdict: `${game.name}: this timing ${made ? 'gets' : 'does not get'} you onto a ledge of ${ledge} u.`,
      },
    };
  },

  table: ({ rows }) => timingTable(rows),

  draw({ recording, rows, chosen }, { box }, { press, ledge }) {
    const [stage, table] = panels(box, [
      { weight: 1, stacked: 1 },
      { weight: 2.6, stacked: 2.8 },
    ]);
    const apex = apexOf(recording.frames);
    const view = sideView(stage, { across: [-66, 62], up: [-8, Math.max(140, apex.top + 6)] });
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Player view={view} recording={recording} frame={apex} />
          <Trail
            frames={recording.frames.slice(0, apex.index + 1)}
            at={({ x, feet }) => view.at(x, feet)}
            now={apex.index}
          />
          <Dimension from={view.at(28, 0)} to={view.at(28, ledge)} text={`${ledge} u`} />
        </SideScene>
        <TimingRows box={table} rows={rows} chosen={chosen} press={press} />
      </>
    );
  },
});
