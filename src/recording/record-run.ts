import type { Game } from '../movement/game.ts';
import { countFrames } from '../movement/replay.ts';
import type { Command, Run } from '../movement/run.ts';
import type { Observed } from './frame.ts';
import { Recording } from './recording.ts';

function recordEach(game: Game, run: Run, start: Observed, after: (command: Command) => Observed): Recording {
  const recording = new Recording(game, run, countFrames(run.commands) + 1);
  recording.add({ msec: 0 }, start);
  for (const command of run.commands) {
    for (let left = command.frames ?? 1; left > 0; left--) recording.add(command, after(command));
  }
  return recording;
}

/** Plays a whole run on the core. */
export function recordRun(game: Game, run: Run): Recording {
  const simulation = game.start(run);
  return recordEach(game, run, simulation, (command) => {
    simulation.step(command);
    return simulation;
  });
}

/** What a real game did with a run: a row for each frame, with at least the columns that every game has. */
export interface Measurements {
  columns: readonly string[];
  rows: readonly (readonly number[])[];
}

/** Holds measured states in place of simulated ones. Any of the game's columns that was not measured is NaN. */
export function recordMeasured(game: Game, run: Run, { columns, rows }: Measurements): Recording {
  let next = 0;
  return recordEach(game, run, game.start(run), () => {
    const row = rows[next++] ?? [];
    const read = (name: string): number => row[columns.indexOf(name)] ?? NaN;
    const [onGround, ducked, inDuck] = [read('onGround') === 1, read('ducked') === 1, read('inDuck') === 1];
    const hull = ducked ? game.body.ducked : game.body.standing;
    const origin = { x: read('x'), y: read('y'), z: read('z') };
    const velocity = { x: read('vx'), y: read('vy'), z: read('vz') };
    const viewZ = columns.includes('viewZ') ? read('viewZ') : hull.eye;
    const player = { origin, velocity, onGround, ducked, inDuck, viewZ };
    return { player, hull, writeRow: (data, offset) => data.set(game.columns.map(read), offset) };
  });
}
