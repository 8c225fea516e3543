import type { Game, Simulation } from '../../movement/game.ts';
import { countFrames } from '../../movement/replay.ts';
import type { Command, Run } from '../../movement/run.ts';
import type { Frame, Take } from '../../techniques/take.ts';
import { gameOf } from '../edit/game.ts';
import { heldKeys, KEYS, type Key } from '../edit/keys.ts';
import { lazyList } from './lazy-list.ts';

export const FLAGS = {
  ...(Object.fromEntries(KEYS.map((key, bit) => [key, 1 << bit])) as Record<Key, number>),
  ground: 1 << 6,
  standing: 1 << 7,
  'in-duck': 1 << 8,
  ducked: 1 << 9,
};

/** A take kept in flat arrays, each with an entry for every frame. Its `frames` are made as they are read. */
export interface Tape extends Take {
  game: Game;
  last: number;
  /** The game's rows, end to end. */
  rows: Float64Array;
  speed: Float64Array;
  feet: Float64Array;
  yaw: Float64Array;
  /** Sums of `FLAGS`. */
  flags: Uint16Array;
  /** The game as it stood after a frame, to play on from. */
  resume(frame: number): Simulation;
}

const CHECKPOINTS = { most: 100, mostMovers: 20_000, leastStride: 200 };

/** The frames between the copies of the game that `resume` starts from. Each copy holds all the movers. */
function strideOf({ world }: Run, frames: number): number {
  const movers = world.filter(({ kind }) => kind === 'mover').length;
  const count = Math.min(CHECKPOINTS.most, CHECKPOINTS.mostMovers / movers);
  return Math.max(CHECKPOINTS.leastStride, Math.ceil(frames / count));
}

const NO_COMMAND: Command = { msec: 0 };

export function tapeOf(run: Run): Tape {
  const game = gameOf(run.game);
  const { body, columns } = game;
  const width = columns.length;
  const last = countFrames(run.commands);
  const series = (): Float64Array => new Float64Array(last + 1);
  const [speed, feet, yaw, eye, elapsed] = [series(), series(), series(), series(), series()];
  const rows = new Float64Array((last + 1) * width);
  const flags = new Uint16Array(last + 1);
  const commandOf = new Int32Array(last + 1);
  const sim = game.start(run);
  const checkpoints: Simulation[] = [];
  const stride = strideOf(run, last);
  let [index, msec] = [0, 0];

  function write(command: number, keys: number, looking: number): void {
    const { origin, velocity, onGround, ducked, inDuck, viewZ } = sim.player;
    if (index % stride === 0) checkpoints.push(sim.copy());
    sim.writeRow(rows, index * width);
    speed[index] = Math.sqrt(velocity.x * velocity.x + velocity.y * velocity.y);
    feet[index] = origin.z + (ducked ? body.ducked : body.standing).bottom;
    eye[index] = origin.z + viewZ;
    yaw[index] = looking;
    elapsed[index] = msec;
    commandOf[index] = command;
    flags[index++] =
      keys | (onGround ? FLAGS.ground : 0) | (inDuck ? FLAGS['in-duck'] : ducked ? FLAGS.ducked : FLAGS.standing);
  }

  write(-1, 0, run.commands[0]?.yaw ?? 0);
  run.commands.forEach((command, place) => {
    const keys = heldKeys(command);
    const { frames = 1, yaw: looking = 0, msec: length } = command;
    sim.hold(command);
    for (let left = frames; left > 0; left--) {
      sim.advance();
      msec += length;
      write(place, keys, looking);
    }
  });

  const commandOn = (at: number): Command => run.commands[commandOf[at] as number] ?? NO_COMMAND;

  function resume(at: number): Simulation {
    const resumed = (checkpoints[Math.floor(at / stride)] as Simulation).copy();
    for (let next = at - (at % stride) + 1; next <= at; next++) resumed.step(commandOn(next));
    return resumed;
  }

  function frame(at: number): Frame {
    const row = [...rows.subarray(at * width, (at + 1) * width)];
    const [x = 0, y = 0, z = 0, vx = 0, vy = 0, vz = 0, onGround, ducked] = row;
    return {
      index: at,
      time: (elapsed[at] as number) / 1000,
      command: commandOn(at),
      ...{ x, y, z, vx, vy, vz, row },
      speed: speed[at] as number,
      feet: feet[at] as number,
      top: z + (ducked ? body.ducked : body.standing).top,
      eye: eye[at] as number,
      onGround: onGround === 1,
      ducked: ducked === 1,
      inDuck: ((flags[at] as number) & FLAGS['in-duck']) !== 0,
    };
  }

  return { run, game, body, columns, last, rows, speed, feet, yaw, flags, resume, frames: lazyList(last + 1, frame) };
}

/** A reader of one of the game's columns. */
export function column({ rows, columns }: Tape, name: string): (frame: number) => number {
  const [place, width] = [columns.indexOf(name), columns.length];
  return (frame) => rows[frame * width + place] as number;
}
