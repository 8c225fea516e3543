import { gameById } from '../movement/games/index.ts';
import { countFrames, Playback } from '../movement/replay.ts';
import type { Command, Run } from '../movement/run.ts';
import { compare } from '../movement/testing/compare.ts';
import { toColumns } from './token-columns.ts';

/** The link of a longer run fits in no chat however it is rounded, so the replays would be wasted. */
const MOST_FRAMES = 10_000;
/** A world that is very slow to replay keeps its exact angles, so that sharing never waits longer than this for them. */
const MOST_MSEC = 2000;
/** Pitch seldom steers, so it can often be as coarse as the eye allows. */
const DECIMALS = { pitch: [1, 2, 3, 4, 5, 6], yaw: [2, 3, 4, 5, 6] };
/** Jump statistics take a smaller change of speed, or of yaw, for no change. */
const NOISE = 1e-6;

function withRounded(run: Run, angle: 'yaw' | 'pitch', decimals: number): Run {
  const commands = run.commands.map((command): Command => {
    const degrees = command[angle];
    return degrees ? { ...command, [angle]: Math.round(degrees * 10 ** decimals) / 10 ** decimals + 0 } : command;
  });
  return { ...run, commands };
}

function sizeOf({ commands }: Run): number {
  return JSON.stringify(toColumns(commands)).length;
}

/** A strafe begins on its first frame in the air that turns the view, so only a later turn may be rounded away. */
function turnsAlike(exact: readonly Command[], rounded: readonly Command[]): boolean {
  const turn = (commands: readonly Command[], index: number): number =>
    Math.abs((commands[index]?.yaw ?? 0) - (commands[index - 1]?.yaw ?? 0));
  return exact.every(({ forward, side, jump }, index) => {
    const before = exact[index - 1];
    const hasBegun = !jump && forward === before?.forward && side === before?.side && turn(rounded, index - 1) > 0;
    return hasBegun || turn(exact, index) < NOISE || turn(rounded, index) > 0;
  });
}

interface Player {
  playback: Playback;
  /** The state after the latest frame. */
  row: Float64Array;
  speed: number;
  inJump: boolean;
  gains: boolean;
}

/** Whether every frame of two runs agrees as closely as the core must agree with a game's recordings, flags included. */
function playsAlike(exact: Run, rounded: Run, deadline: number): boolean {
  const game = gameById(exact.game);
  const { columns } = game;
  const read = (row: Float64Array, name: string): number => row[columns.indexOf(name)] as number;
  const playerOf = (run: Run): Player => ({
    playback: new Playback(game, run),
    row: new Float64Array(columns.length),
    speed: 0,
    inJump: false,
    gains: false,
  });
  const [first, second] = [playerOf(exact), playerOf(rounded)];
  for (let left = countFrames(exact.commands); left > 0; left--) {
    for (const player of [first, second]) {
      const { playback, row } = player;
      playback.fill(row);
      const speed = Math.hypot(read(row, 'vx'), read(row, 'vy'));
      // Sync counts a jump's frames that gain speed, however little. A fall or a ducktap's hop has no sync.
      player.inJump = !read(row, 'onGround') && (player.inJump || read(row, 'vz') > 0);
      player.gains = player.inJump && speed > player.speed + NOISE;
      player.speed = speed;
    }
    const { mismatches } = compare({ columns: [...columns], rows: [[...first.row]] }, { data: second.row });
    if (mismatches.length > 0 || first.gains !== second.gains || performance.now() > deadline) return false;
  }
  return true;
}

/**
 * The run with the fewest decimals in its angles that replay to the same result, or the run itself if none do.
 * `alsoPlayed` gives any variant that the reader will see too, such as the same input in a second game.
 */
export function roundedIfAlike(run: Run, alsoPlayed?: (run: Run) => Run): Run {
  if (countFrames(run.commands) > MOST_FRAMES) return run;
  const deadline = performance.now() + MOST_MSEC;
  const isAlike = (rounded: Run): boolean =>
    turnsAlike(run.commands, rounded.commands) &&
    playsAlike(run, rounded, deadline) &&
    (!alsoPlayed || playsAlike(alsoPlayed(run), alsoPlayed(rounded), deadline));
  let best = run;
  for (const angle of ['pitch', 'yaw'] as const) {
    const size = sizeOf(best);
    const candidates = DECIMALS[angle].map((decimals) => withRounded(best, angle, decimals));
    best = candidates.find((rounded) => sizeOf(rounded) < size && isAlike(rounded)) ?? best;
  }
  return best;
}
