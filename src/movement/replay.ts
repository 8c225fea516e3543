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
  // These count numbers in the data, `width` to a frame.
  /** The stretch that is being played: frames of one command. */
  offset = 0;
  end = 0;
  /** How much of that command is left, and where the room ends. */
  private left = 0;
  private limit = 0;

  /** A `table` must hold the run's commands, and is read in their place. */
  constructor(game: Game, run: Playable, table?: CommandTable) {
    this.table = table;
    this.simulation = game.start(run) as BaseSimulation;
    this.commands = run.commands;
    this.width = game.columns.length;
  }

  /** Writes rows from `first` until row `room` or the run's end, and returns the row after its last. */
  fill(data: Float64Array, first: number = 0, room: number = Math.floor(data.length / this.width)): number {
    const { width } = this;
    this.end = first * width;
    this.limit = room * width;
    this.simulation.advanceInto(data, this);
    return this.end / width;
  }

  /** Moves on to the next stretch, with the simulation prepared for it. Returns false if the run or the room has ended. */
  nextStretch(): boolean {
    if (this.end >= this.limit || (this.left === 0 && !this.readCommand())) return false;
    const size = Math.min(this.left, this.limit - this.end);
    this.offset = this.end;
    this.end += size;
    this.left -= size;
    return true;
  }

  /** Gives the simulation the next command that has any frames, and returns whether there was one. */
  private readCommand(): boolean {
    const { simulation, commands, table } = this;
    const { input } = simulation;
    do {
      if (this.nextCommand === commands.length) return false;
      if (table) table.read(this.nextCommand++, input);
      else input.read(commands[this.nextCommand++] as Command);
    } while (input.frames === 0);
    this.left = input.frames * this.width;
    simulation.prepare();
    return true;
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
