import type { Game } from '../movement/game.ts';
import type { Command, Setup } from '../movement/run.ts';
import type { World } from '../movement/world/world.ts';
import type { Frame } from './frame.ts';
import { frameAt, Recording } from './recording.ts';

/** Decides the next command from the last frame, as a player watching the screen would. */
export type Script = (last: Frame) => Command;

/** Steps a game one command at a time and keeps both the run and its frames. */
export class Recorder<G extends Game = Game> {
  readonly simulation: ReturnType<G['start']>;
  readonly recording: Recording;

  constructor(game: G, setup: Setup, map?: World) {
    this.simulation = game.start(map ? { ...setup, world: map } : setup) as ReturnType<G['start']>;
    this.recording = new Recording(game, { version: 1, game: game.id, ...setup, commands: [] });
    this.recording.map = map;
    this.recording.add({ msec: 0 }, this.simulation);
  }

  get last(): Frame {
    return frameAt(this.recording, Infinity);
  }

  step(command: Command): Frame {
    this.simulation.step(command);
    this.recording.run.commands.push(command);
    this.recording.add(command, this.simulation);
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
}
