import type { Game, Simulation } from '../movement/game.ts';
import type { Command, Setup } from '../movement/run.ts';
import type { Frame, Take } from './take.ts';

/** Decides the next command from the last frame, as a player watching the screen would. */
export type Script = (last: Frame) => Command;

/** Steps a game one command at a time and keeps both the run and its frames. */
export class Recorder {
  readonly simulation: Simulation;
  readonly take: Take;
  last: Frame;
  private elapsedMsec = 0;
  private readonly row: Float64Array;

  constructor(game: Game, setup: Setup) {
    this.simulation = game.start(setup);
    this.row = new Float64Array(game.columns.length);
    const run = { version: 1 as const, game: game.id, ...setup, commands: [] };
    this.take = { run, body: game.body, columns: game.columns, frames: [] };
    this.last = this.record({ msec: 0 });
  }

  step(command: Command): Frame {
    this.simulation.step(command);
    this.take.run.commands.push(command);
    this.elapsedMsec += command.msec;
    this.last = this.record(command);
    return this.last;
  }

  /** Plays `frames` frames, or fewer if `until` comes true. */
  play(frames: number, input: Command | Script, until?: (last: Frame) => boolean): Frame {
    for (let played = 0; played < frames; played++) {
      const frame = this.step(typeof input === 'function' ? input(this.last) : input);
      if (until?.(frame)) break;
    }
    return this.last;
  }

  private record(command: Command): Frame {
    const { origin, velocity, onGround, ducked, inDuck, viewZ } = this.simulation.player;
    const { body, frames } = this.take;
    const hull = ducked ? body.ducked : body.standing;
    const frame: Frame = {
      index: frames.length,
      time: this.elapsedMsec / 1000,
      command,
      x: origin.x,
      y: origin.y,
      z: origin.z,
      vx: velocity.x,
      vy: velocity.y,
      vz: velocity.z,
      speed: Math.sqrt(velocity.x * velocity.x + velocity.y * velocity.y),
      feet: origin.z + hull.bottom,
      top: origin.z + hull.top,
      eye: origin.z + viewZ,
      onGround,
      ducked,
      inDuck,
      row: this.copyRow(),
    };
    frames.push(frame);
    return frame;
  }

  /** As a plain array, because making a typed one costs more than the frame itself. */
  private copyRow(): number[] {
    const { row } = this;
    this.simulation.writeRow(row, 0);
    const copy = new Array<number>(row.length);
    for (let column = 0; column < row.length; column++) copy[column] = row[column] as number;
    return copy;
  }
}
