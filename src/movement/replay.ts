import type { CommandTable } from './command-table.ts';
import type { Game } from './game.ts';
import type { Command, Setup } from './run.ts';
import type { BaseSimulation } from './simulation.ts';

export type Playable = Setup & { commands: readonly Command[] };

export interface Replay {
  columns: readonly string[];
  frames: number;
  /** One row for each frame, end to end: the state after that frame's command. */
  data: Float64Array;
}

/** Plays a run in instalments, so that a long one need never be in memory at once. */
export class Playback {
  readonly simulation: BaseSimulation;
  private readonly commands: readonly Command[];
  private readonly table: CommandTable | undefined;
  readonly width: number;
  private nextCommand = 0;
  private framesLeft = 0;

  /** A `table` must hold the run's commands, and is read in their place. */
  constructor(game: Game, run: Playable, table?: CommandTable) {
    this.table = table;
    this.simulation = game.start(run) as BaseSimulation;
    this.commands = run.commands;
    this.width = game.columns.length;
  }

  /** Writes rows from `first` until row `room` or the run's end, and returns the row after its last. */
  fill(data: Float64Array, first: number = 0, room: number = Math.floor(data.length / this.width)): number {
    const { simulation, commands, table, width } = this;
    let rows = first;
    while (rows < room) {
      if (this.framesLeft === 0) {
        const { input } = simulation;
        if (this.nextCommand === commands.length) break;
        if (table) table.read(this.nextCommand++, input);
        else input.read(commands[this.nextCommand++] as Command);
        this.framesLeft = input.frames;
        simulation.prepare();
      }
      const end = Math.min(room, rows + this.framesLeft);
      this.framesLeft -= end - rows;
      simulation.advanceInto(data, rows, end, width);
      rows = end;
    }
    return rows;
  }
}

export function countFrames(commands: readonly Command[]): number {
  let frames = 0;
  for (const command of commands) frames += command.frames ?? 1;
  return frames;
}

/** Replays a run that is known to be well formed. For any other there is `simulate`. */
export function replay(game: Game, run: Playable): Replay {
  const frames = countFrames(run.commands);
  const data = new Float64Array(frames * game.columns.length);
  new Playback(game, run).fill(data);
  return { columns: game.columns, frames, data };
}
