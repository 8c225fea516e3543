import { range } from 'd3-array';
import type { Point } from '../../../drawing/geometry.ts';
import type { Game } from '../../../movement/game.ts';
import type { Brush, Command, Setup } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { block, FAR, FLOOR, resting } from '../../../techniques/course.ts';
import { framesIn } from '../../common-params.ts';
import { remembered } from './remembered.ts';

export const LADDER: Brush = { ...block([-8, 0], [0, 1024]), kind: 'ladder' };
export const LADDER_WORLD = [FLOOR, block([0, FAR], [0, 1024]), LADDER];

export const CLIMB_KEYS = { forward: 'Forward', both: 'Side-on, two keys', strafe: 'Strafe', duck: 'Duck' };
export type ClimbKeys = keyof typeof CLIMB_KEYS;

/** Every game has reached its climbing speed after this many seconds. */
const SETTLING_SECONDS = 0.16;
/** Seconds with the keys held, and then without. */
const [HELD, RELEASED] = [0.24, 0.3];

/** Against the wall, with the feet at this height. */
export function atLadder(game: Game, height: number): Setup {
  return { world: LADDER_WORLD, start: resting(game, { x: -game.body.halfWidth - game.restGap, floor: height }) };
}

/** `look` is in degrees above level. Side-on, the right strafe key points into the ladder. */
export function climbCommand(game: Game, keys: ClimbKeys, look: number): Command {
  const key = game.keyMove;
  const held = {
    forward: { forward: key },
    both: { yaw: 90, forward: key, side: key },
    strafe: { side: key },
    duck: { duck: true },
  };
  return { msec: game.frame.usualMsec, pitch: -look, ...held[keys] };
}

/** The climbing speed after settling, high on the ladder. */
export function steadyClimb(game: Game, command: Command, world: readonly Brush[] = LADDER_WORLD): number {
  const simulation = game.start({ ...atLadder(game, 500), world });
  for (let left = framesIn(SETTLING_SECONDS, command.msec); left > 0; left--) simulation.step(command);
  return simulation.player.velocity.z;
}

/** Climbing speed against the angle of view, for a game and then for its keys. */
export const climbCurves = remembered((game: Game) =>
  remembered((keys: ClimbKeys) =>
    range(-90, 91, 5).map((look): Point => [look, steadyClimb(game, climbCommand(game, keys, look))]),
  ),
);

export interface Climber {
  game: Game;
  keys: ClimbKeys;
}

export interface Climb extends Climber {
  recording: Recording;
  settled: Frame;
  /** The last frame with the keys held. */
  released: Frame;
}

/** Holds the keys for a moment, starting with the feet at `height`, and lets go. */
export function climb({ game, keys }: Climber, look: number, height: number): Climb {
  const recorder = new Recorder(game, atLadder(game, height));
  const command = climbCommand(game, keys, look);
  const { msec, pitch = 0, yaw = 0 } = command;
  const settled = recorder.play(framesIn(SETTLING_SECONDS, msec), command);
  const released = recorder.play(framesIn(HELD - SETTLING_SECONDS, msec), command);
  recorder.play(framesIn(RELEASED, msec), { msec, pitch, yaw });
  return { game, keys, recording: recorder.recording, settled, released };
}
