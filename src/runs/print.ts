import type { CheckedRun } from '../movement/check/check-run.ts';
import { Playback } from '../movement/replay.ts';
import { csvCell, csvLine } from './csv.ts';

export interface NamedRun extends CheckedRun {
  name: string;
}

const ROWS_PER_PIECE = 256;

/** The rows of a run, a few at a time, so that printing a long one takes no more memory than a short one. */
function* pieces({ game, run }: CheckedRun, columns: readonly string[]): Generator<(number | null)[][]> {
  const width = game.columns.length;
  const places = columns.map((column) => game.columns.indexOf(column));
  const data = new Float64Array(ROWS_PER_PIECE * width);
  const playback = new Playback(game, run);
  for (let count = playback.fill(data); count > 0; count = playback.fill(data)) {
    const rows = [];
    for (let offset = 0; offset < count * width; offset += width) {
      rows.push(places.map((place) => (place < 0 ? null : (data[offset + place] as number))));
    }
    yield rows;
  }
}

/** One line of JSON: `{name, columns, rows}`. */
export function* printJson(named: NamedRun): Generator<string> {
  yield `{"name":${JSON.stringify(named.name)},"columns":${JSON.stringify(named.game.columns)},"rows":[`;
  let separator = '';
  for (const rows of pieces(named, named.game.columns)) {
    yield separator + JSON.stringify(rows).slice(1, -1);
    separator = ',';
  }
  yield ']}\n';
}

/** One table for all the runs. A cell is empty where a run's game lacks that column. */
export function* printCsv(runs: readonly NamedRun[]): Generator<string> {
  if (runs.length === 0) return;
  const columns = [...new Set(runs.flatMap(({ game }) => game.columns))];
  yield csvLine(['name', 'frame', ...columns]);
  for (const named of runs) {
    const name = csvCell(named.name);
    let frame = 0;
    for (const rows of pieces(named, columns)) {
      // JSON writes numbers as `String` does, but leaves no copies in the engine's cache: half the time and memory.
      const lines = JSON.stringify(rows.map((row) => [++frame, ...row]))
        .slice(2, -2)
        .replaceAll('null', '');
      yield `${name},${lines.split('],[').join(`\n${name},`)}\n`;
    }
  }
}
