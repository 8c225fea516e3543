import type { Body } from '../movement/facts.ts';
import type { Game, Simulation } from '../movement/game.ts';
import type { Command, Run } from '../movement/run.ts';
import type { World } from '../movement/world/world.ts';
import { type Frame, LEADING_COLUMNS, type Observed, readFrame, speedIn, writeFrame } from './frame.ts';
import { lastThat } from './halving.ts';
import { lazyList } from './lazy-list.ts';

/** The frames of a longer recording are made as they are read, and not kept. */
const MOST_FRAMES_KEPT = 20_000;
const CHECKPOINTS = { most: 100, mostMovers: 20_000, leastStride: 200 };

/** How many frames apart the copies of a simulation are kept, in a run of this length. Each copy holds all the movers. */
export function checkpointStride({ movers }: Simulation, frames: number): number {
  const count = Math.min(CHECKPOINTS.most, CHECKPOINTS.mostMovers / movers.length);
  return Math.max(CHECKPOINTS.leastStride, Math.ceil(frames / count));
}

/** A run together with the state after each of its frames, whether the core worked that out or somebody measured it. */
export class Recording {
  readonly game: Game;
  readonly run: Run;
  /** The compiled map on which it was played, in place of the run's brushes. */
  map: World | undefined = undefined;
  private readonly width: number;
  private data: Float64Array;
  /** `inDuck` for each frame. It is kept apart because not every game has a column for it, and a byte is enough. */
  private inDuck: Uint8Array;
  private elapsedMsec = 0;
  private length = 0;
  private readonly commands: Command[];
  private readonly kept: Frame[] = [];
  private readonly checkpoints = new Map<number, Simulation>();

  /** There is room for `expected` frames at first, and it grows as needed. */
  constructor(game: Game, run: Run, expected = 64) {
    this.game = game;
    this.run = run;
    this.width = LEADING_COLUMNS.length + game.columns.length;
    this.data = new Float64Array(expected * this.width);
    this.inDuck = new Uint8Array(expected);
    this.commands = new Array(expected);
  }

  get body(): Body {
    return this.game.body;
  }

  /** The number of the last frame. */
  get last(): number {
    return this.length - 1;
  }

  get frames(): readonly Frame[] {
    const { kept, length } = this;
    if (length - kept.length > MOST_FRAMES_KEPT) return lazyList(length, (at) => this.read(at));
    while (kept.length < length) kept.push(this.read(kept.length));
    return kept;
  }

  /** Adds the frame in which `command` left the player in this state. */
  add(command: Command, observed: Observed): void {
    const at = this.length * this.width;
    if (at === this.data.length) {
      const { data, inDuck } = this;
      this.data = new Float64Array(4 * at);
      this.data.set(data);
      this.inDuck = new Uint8Array(4 * this.length);
      this.inDuck.set(inDuck);
    }
    this.inDuck[this.length] = Number(observed.player.inDuck);
    this.commands[this.length++] = command;
    this.elapsedMsec += command.msec;
    writeFrame(this.data, at, this.elapsedMsec / 1000, observed);
  }

  /** Puts another state in a frame that has been added, for a replay that lays out its commands before playing them. */
  replace(index: number, observed: Observed): void {
    const at = index * this.width;
    writeFrame(this.data, at, this.data[at] as number, observed);
    this.inDuck[index] = Number(observed.player.inDuck);
    if (index < this.kept.length) this.kept.length = index;
  }

  /** The command that led to a frame. Unlike `frames`, this and `column` make no object, which suits long scans. */
  commandOn(index: number): Command {
    return this.commands[index] as Command;
  }

  /** A reader of one of the game's columns, or of `time`, `speed`, `feet`, `top`, `eye` or `inDuck`. */
  column(name: string): (index: number) => number {
    if (name === 'speed') return (index) => speedIn(this.data, index * this.width);
    if (name === 'inDuck') return (index) => this.inDuck[index] as number;
    const own = this.game.columns.indexOf(name);
    const place = own < 0 ? LEADING_COLUMNS.indexOf(name) : LEADING_COLUMNS.length + own;
    if (place < 0) throw new Error(`${this.game.name} has no column "${name}".`);
    return (index) => this.data[index * this.width + place] as number;
  }

  /** The game as the core has it after a frame, to play on from. Copies are kept on the way, for the next call. */
  resume(index: number): Simulation {
    const { checkpoints } = this;
    let frame = Math.max(0, ...[...checkpoints.keys()].filter((each) => each <= index));
    const simulation =
      checkpoints.get(frame)?.copy() ?? this.game.start({ ...this.run, world: this.map ?? this.run.world });
    const stride = checkpointStride(simulation, this.last);
    while (frame < index) {
      simulation.step(this.commandOn(++frame));
      if (frame % stride === 0) this.checkpoint(frame, simulation);
    }
    return simulation;
  }

  /** Keeps a copy of the game as it is after a frame, for `resume` to start from. */
  checkpoint(index: number, simulation: Simulation): void {
    this.checkpoints.set(index, simulation.copy());
  }

  /** The recording as it stood after one of its frames. */
  upTo(last: number): Recording {
    const played = this.commands.slice(0, last + 1);
    const commands = played.slice(1).map((command) => (command.frames ? { ...command, frames: 1 } : command));
    const data = this.data.slice(0, played.length * this.width);
    const elapsedMsec = played.reduce((sum, { msec }) => sum + msec, 0);
    const [inDuck, kept] = [this.inDuck.slice(0, played.length), this.kept.slice(0, played.length)];
    const state = { commands: played, length: played.length, data, inDuck, elapsedMsec, kept, map: this.map };
    return Object.assign(new Recording(this.game, { ...this.run, commands }, 0), state);
  }

  private read(index: number): Frame {
    return readFrame(this.data, index * this.width, index, this.commandOn(index), this.inDuck[index] === 1);
  }
}

/** The frame with this number, or the nearest that exists. `Infinity` gives the last. */
export function frameAt({ frames }: Recording, index: number): Frame {
  return frames[Math.max(0, Math.min(frames.length - 1, index))] as Frame;
}

/** The number of the last frame that has ended by this time. */
export function frameByTime(recording: Recording, seconds: number): number {
  const time = recording.column('time');
  return lastThat((index) => time(index) <= seconds, 0, recording.last);
}

/** One of the game's own columns, such as `stamina`. It throws if the game has no such column. */
export function columnOf(recording: Recording, frame: Frame, name: string): number {
  return recording.column(name)(frame.index);
}
