import { checkPace, SAMPLE_MSEC } from '../../movement/check/pace.ts';
import { checkStart } from '../../movement/check/start.ts';
import type { Game, Simulation } from '../../movement/game.ts';
import { countFrames } from '../../movement/replay.ts';
import type { Command, Run } from '../../movement/run.ts';
import type { BaseSimulation } from '../../movement/simulation.ts';
import type { Frame } from '../../recording/frame.ts';
import { lazyList } from '../../recording/lazy-list.ts';
import type { Recording } from '../../recording/recording.ts';
import { gameOf } from '../edit/game.ts';
import { heldKeys, KEYS, type Key } from '../edit/keys.ts';

export const FLAGS = {
  ...(Object.fromEntries(KEYS.map((key, bit) => [key, 1 << bit])) as Record<Key, number>),
  ground: 1 << 6,
  standing: 1 << 7,
  'in-duck': 1 << 8,
  ducked: 1 << 9,
};

/** A take kept in flat arrays, each with an entry for every frame. Its `frames` are made as they are read. */
export interface Tape extends Recording {
  game: Game;
  last: number;
  /** The last frame that has been replayed. The player stands still in those after it. */
  played: number;
  /** Whether the replay has more to do. It gives up on a run that is too slow. */
  unfinished: boolean;
  /** Why the run cannot be played as it is written. The lab opens it all the same, so that it can be mended. */
  problem: string | undefined;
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

const CHECKPOINTS = { most: 100, mostMovers: 20_000, leastStride: 200, mostMsecApart: 100 };

/** The frames between the copies of the game that `resume` starts from. Each copy holds all the movers. */
function strideOf({ world }: Run, frames: number): number {
  const movers = world.filter(({ kind }) => kind === 'mover').length;
  const count = Math.min(CHECKPOINTS.most, CHECKPOINTS.mostMovers / movers);
  return Math.max(CHECKPOINTS.leastStride, Math.ceil(frames / count));
}

const NO_COMMAND: Command = { msec: 0 };

const FRAMES_BETWEEN_CLOCKS = 8;

function problemIn(check: () => void): string | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

export function tapeOf(run: Run): Tape {
  return startTape(run)(Infinity);
}

/** Returns a function that replays for about so many more milliseconds, and gives the tape as it then stands. */
export function startTape(run: Run): (msec: number) => Tape {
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
  const stuck = problemIn(() => checkStart(game, run, sim as BaseSimulation));
  const checkpoints = [{ at: 0, copy: sim.copy() }];
  const stride = strideOf(run, last);
  let [played, spent, spentAtCheckpoint] = [0, 0, 0];
  let tooSlow: string | undefined;

  // The input is laid out first, as the timeline shows and edits all of it while the replay goes on.
  commandOf[0] = -1;
  yaw[0] = run.commands[0]?.yaw ?? 0;
  let laid = 0;
  run.commands.forEach((command, place) => {
    const keys = heldKeys(command);
    const { frames = 1, yaw: looking = 0, msec } = command;
    for (const end = laid + frames; laid < end; laid++) {
      commandOf[laid + 1] = place;
      flags[laid + 1] = keys;
      yaw[laid + 1] = looking;
      elapsed[laid + 1] = (elapsed[laid] as number) + msec;
    }
  });
  const commandOn = (at: number): Command => run.commands[commandOf[at] as number] ?? NO_COMMAND;

  function write(at: number): void {
    const { origin, velocity, onGround, ducked, inDuck, viewZ } = sim.player;
    sim.writeRow(rows, at * width);
    speed[at] = Math.sqrt(velocity.x * velocity.x + velocity.y * velocity.y);
    feet[at] = origin.z + (ducked ? body.ducked : body.standing).bottom;
    eye[at] = origin.z + viewZ;
    const stance = inDuck ? FLAGS['in-duck'] : ducked ? FLAGS.ducked : FLAGS.standing;
    flags[at] = ((flags[at] as number) % FLAGS.ground) | (onGround ? FLAGS.ground : 0) | stance;
  }
  write(0);

  function playOn(msec: number): Tape {
    const [began, isFirst] = [performance.now() - spent, played === 0];
    for (const until = spent + msec; played < last && spent < until && !tooSlow; ) {
      for (const end = Math.min(last, played + FRAMES_BETWEEN_CLOCKS); played < end; write(++played)) {
        if (commandOf[played + 1] !== commandOf[played]) sim.hold(commandOn(played + 1));
        sim.advance();
      }
      spent = performance.now() - began;
      if (played - (checkpoints.at(-1)?.at ?? 0) >= stride || spent - spentAtCheckpoint > CHECKPOINTS.mostMsecApart) {
        checkpoints.push({ at: played, copy: sim.copy() });
        spentAtCheckpoint = spent;
      }
      if (spent > SAMPLE_MSEC && played < last) tooSlow = problemIn(() => checkPace((spent / 1000 / played) * last));
    }
    if (isFirst || tooSlow) for (let at = played + 1; at <= last; at++) write(at);
    const progress = { played, unfinished: played < last && !tooSlow, problem: stuck ?? tooSlow };
    const frames = lazyList(last + 1, frame);
    return { run, game, body, columns, last, ...progress, rows, speed, feet, yaw, flags, resume, frames };
  }

  function resume(wanted: number): Simulation {
    const end = Math.min(wanted, played);
    const { at, copy } = checkpoints.findLast((each) => each.at <= end) as (typeof checkpoints)[number];
    const resumed = copy.copy();
    for (let next = at + 1; next <= end; next++) resumed.step(commandOn(next));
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

  return playOn;
}

/** A reader of one of the game's columns. */
export function column({ rows, columns }: Tape, name: string): (frame: number) => number {
  const [place, width] = [columns.indexOf(name), columns.length];
  return (frame) => rows[frame * width + place] as number;
}
