import type { Body } from '../movement/facts.ts';
import type { Game, Simulation } from '../movement/game.ts';
import type { Command, Run } from '../movement/run.ts';
import { type Frame, LEADING_COLUMNS, type Observed, readFrame, writeFrame } from './frame.ts';
import { lastThat } from './halving.ts';
import { lazyList } from './lazy-list.ts';

/** The frames of a longer recording are made as they are read, and not kept. */
const MOST_FRAMES_KEPT = 20_000;
const CHECKPOINTS = { most: 100, mostMovers: 20_000, leastStride: 200 };

/** A run together with the state after each of its frames, whether the core worked that out or somebody measured it. */
export class Recording {
  readonly game: Game;
  readonly run: Run;
  private readonly width: number;
  private data: Float64Array;
  private elapsedMsec = 0;
  private readonly commands: Command[] = [];
  private readonly kept: Frame[] = [];
  private readonly checkpoints = new Map<number, Simulation>();

  /** There is room for `expected` frames at first, and it grows as needed. */
  constructor(game: Game, run: Run, expected = 64) {
    this.game = game;
    this.run = run;
    this.width = LEADING_COLUMNS.length + game.columns.length;
    this.data = new Float64Array(expected * this.width);
  }

  get body(): Body {
    return this.game.body;
  }

  /** The number of the last frame. */
  get last(): number {
    return this.commands.length - 1;
  }

  get frames(): readonly Frame[] {
    const { kept, commands } = this;
    if (commands.length - kept.length > MOST_FRAMES_KEPT) return lazyList(commands.length, (at) => this.read(at));
    while (kept.length < commands.length) kept.push(this.read(kept.length));
    return kept;
  }

  /** Adds the frame in which `command` left the player in this state. */
  add(command: Command, observed: Observed): void {
    const at = this.commands.length * this.width;
    if (at === this.data.length) {
      const full = this.data;
      this.data = new Float64Array(4 * at);
      this.data.set(full);
    }
    this.commands.push(command);
    this.elapsedMsec += command.msec;
    writeFrame(this.data, at, this.elapsedMsec / 1000, observed);
  }

  /** The command that led to a frame. Unlike `frames`, this and `column` make no object, which suits long scans. */
  commandOn(index: number): Command {
    return this.commands[index] as Command;
  }

  /** A reader of one of the game's columns, or of `time`, `speed`, `feet`, `top`, `eye` or `inDuck`. */
  column(name: string): (index: number) => number {
    const own = this.game.columns.indexOf(name);
    const place = own < 0 ? LEADING_COLUMNS.indexOf(name) : LEADING_COLUMNS.length + own;
    if (place < 0) throw new Error(`${this.game.name} has no column "${name}".`);
    return (index) => this.data[index * this.width + place] as number;
  }

  /** The game as the core has it after a frame, to play on from. Copies are kept on the way, for the next call. */
  resume(index: number): Simulation {
    const { checkpoints } = this;
    let frame = Math.max(0, ...[...checkpoints.keys()].filter((each) => each <= index));
    const simulation = checkpoints.get(frame)?.copy() ?? this.game.start(this.run);
    // Each copy holds all the movers.
    const count = Math.min(CHECKPOINTS.most, CHECKPOINTS.mostMovers / simulation.movers.length);
    const stride = Math.max(CHECKPOINTS.leastStride, Math.ceil(this.last / count));
    while (frame < index) {
      simulation.step(this.commandOn(++frame));
      if (frame % stride === 0) checkpoints.set(frame, simulation.copy());
    }
    return simulation;
  }

  private read(index: number): Frame {
    return readFrame(this.data, index * this.width, index, this.commandOn(index));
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

/** Lines two recordings up by time: what this one shows while another, at any frame rate, shows `frame`. */
export function frameAlongside(recording: Recording, frame: Frame): Frame {
  return frameAt(recording, frameByTime(recording, frame.time));
}

/** The number of the last frame that has not passed this x, or −1 if all have. */
export function frameByX({ frames }: Recording, x: number): number {
  return frames.findLastIndex((frame) => frame.x <= x);
}

/** One of the game's own columns, such as `stamina`. It throws if the game has no such column. */
export function columnOf(recording: Recording, frame: Frame, name: string): number {
  return recording.column(name)(frame.index);
}
