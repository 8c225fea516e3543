import { expect, test } from 'vitest';
import { FIGURES } from '../../figures/catalogue.ts';
import { evaluate } from '../../figures/evaluate.tsx';
import { indexEntry } from '../../figures/index-entry.ts';
import { settingsOf } from '../../figures/state.ts';
import { sweptFor } from '../../figures/swept-for.ts';
import { checkFields } from '../../movement/check/check-run.ts';
import { gameById } from '../../movement/games/index.ts';
import { GAMES } from '../../movement/index.ts';
import { changedSettings } from '../../runs/changed-settings.ts';
import { replayWhole } from '../replay/replayer.ts';
import { feetOf } from '../tools/dials.ts';
import { inGame } from './game.ts';

const heightOf = ({ top, bottom }) => top - bottom;

test.each(FIGURES)('the run of $id takes no game’s defaults, key size or height into another', (figure) => {
  const swept = sweptFor(figure);
  for (const game of indexEntry(figure).params.game?.options ?? [undefined]) {
    const { recording } = evaluate(figure, settingsOf(figure.params, game && { game }), swept).outcome;
    const { run } = recording;
    const from = gameById(run.game);
    const replayed = replayWhole({ ...run, settings: changedSettings(run) }).recording;
    const lastRow = (each) => from.columns.map((name) => each.column(name)(each.last));
    expect(lastRow(replayed)).toEqual(lastRow(recording));
    for (const to of GAMES) {
      const other = checkFields(inGame(run, to.id).run).run;
      const carried = Object.entries(other.settings).filter(([name, value]) => value === from.defaults[name]);
      expect(carried).toEqual([]);
      const moves = ({ commands }) => commands.flatMap(({ forward = 0, side = 0 }) => [forward, side]).map(Math.abs);
      const [before, after] = [moves(run), moves(other)];
      expect(after.filter((size, place) => before[place] === from.keyMove && size !== to.keyMove)).toEqual([]);
      const start = replayWhole({ ...other, commands: [] });
      // A ceiling that this game stands under may be too low for another even to duck under, and then the lab says so.
      const isTaller = heightOf(to.body.ducked) >= heightOf(from.body.standing);
      if (isTaller && start.problem) expect(start.problem).toMatch(/puts the player inside world/);
      else expect(start.problem, `${from.id} in ${to.id}`).toBeUndefined();
      // On a slope a wider hull rests higher, so only the start as written keeps its height.
      expect(feetOf(other)[2]).toBeCloseTo(feetOf(run)[2]);
    }
  }
});
