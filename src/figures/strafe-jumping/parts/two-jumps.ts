import type { Game } from '../../../movement/game.ts';
import { FULL_MOVE } from '../../../movement/games/quake3/facts.ts';
import type { Brush } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { block, FAR, FLOOR, resting } from '../../../techniques/course.ts';
import { MSEC } from './runs.ts';

const [RAMP_FOOT, SLOPE] = [24, 0.5];
const SLANT = Math.hypot(1, SLOPE);

export const OBSTACLES = {
  ledge: block([64, FAR], [0, 44]),
  ramp: { ...block([RAMP_FOOT, FAR], [0, 112]), cut: [[-SLOPE / SLANT, 0, 1 / SLANT, (-SLOPE * RAMP_FOOT) / SLANT]] },
} satisfies Record<string, Brush>;

export interface Jump {
  recording: Recording;
  /** The last frame on the ground before the jump. */
  ground: Frame;
  apex: Frame;
  /** The upward speed that the jump starts with. */
  launch: number;
}

const RUNNING = { msec: MSEC, forward: FULL_MOVE };
const JUMPING = { ...RUNNING, jump: true };
const LONGEST = 200;

const landed = ({ onGround }: Frame): boolean => onGround;

function jump(recorder: Recorder): Jump {
  const ground = recorder.last;
  // The first row has already had a frame of gravity, rounded.
  const launch = recorder.step(JUMPING).vz + Math.round((recorder.simulation.settings.gravity * MSEC) / 1000);
  const apex = recorder.play(LONGEST, RUNNING, ({ vz }) => vz <= 0);
  recorder.play(LONGEST, RUNNING, landed);
  return { recording: recorder.recording, ground, apex, launch };
}

/** Jumps on to an obstacle, presses jump again `wait` frames later, and holds it until it acts. */
export function secondJump(game: Game, obstacle: Brush, wait: number): Jump {
  const start = resting(game, { speed: game.defaults.maxSpeed });
  const recorder = new Recorder(game, { world: [FLOOR, obstacle], start });
  recorder.step(JUMPING);
  if (!recorder.play(wait - 1, RUNNING).onGround) recorder.play(LONGEST, JUMPING, landed);
  return jump(recorder);
}

/** What another game makes of a jump from the same place at the same velocity. */
export function sameJumpIn(game: Game, { recording, ground: { x, y, z, vx, vy, vz } }: Jump): Jump {
  return jump(new Recorder(game, { world: recording.run.world, start: { origin: [x, y, z], velocity: [vx, vy, vz] } }));
}
