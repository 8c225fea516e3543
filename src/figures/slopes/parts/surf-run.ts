import { DEGREE } from '../../../drawing/geometry.ts';
import type { Game } from '../../../movement/game.ts';
import type { Brush, Settings } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { framesIn } from '../../common-params.ts';

/** The ramp's ridge runs along the x axis at z = 0, and the player rides the face on its −y side. */
export const [LENGTH, HEIGHT] = [864, 240];
export const START_DEPTH = 64;
const [START_X, START_SPEED] = [32, 400];
export const SWOOP_SECONDS = 1.8;
const LONGEST_SECONDS = 2.4;

export interface Ride {
  game: Game;
  keys: 'into' | 'none' | 'forward';
  /** How far the view turns down the ramp, and then up it. */
  swoop: number;
  slope: number;
  msec: number;
  airAccelerate: number;
  settings?: Settings;
}

/** Where the face is, across the ramp, at a depth below its ridge. */
export function faceY(slope: number, depth: number): number {
  return -depth / Math.tan(slope * DEGREE);
}

function surfRamp(slope: number): Brush {
  const [sin, cos] = [Math.sin(slope * DEGREE), Math.cos(slope * DEGREE)];
  const foot = faceY(slope, HEIGHT);
  return {
    box: [
      [0, foot, -HEIGHT],
      [LENGTH, -foot, 0],
    ],
    cut: [
      [0, -sin, cos, 0],
      [0, sin, cos, 0],
    ],
  };
}

/** Rides until the player reaches an edge of the face. `pushes` holds what the keys added towards the ramp on each frame. */
export function ride({ game, keys, swoop, slope, msec, airAccelerate, settings }: Ride): {
  recording: Recording;
  pushes: number[];
} {
  const { halfWidth, standing } = game.body;
  const recorder = new Recorder(game, {
    settings: { ...settings, airAccelerate },
    world: [surfRamp(slope)],
    start: {
      origin: [START_X, faceY(slope, START_DEPTH) - halfWidth, 0.1 - START_DEPTH - standing.bottom],
      velocity: [START_SPEED, 0, 0],
    },
  });
  const pushes = [0];
  recorder.simulation.onStage = (stage) => {
    if (stage === 'accelerate') pushes.push(recorder.simulation.player.velocity.y - recorder.last.vy);
  };
  const held = { side: keys === 'none' ? 0 : -game.keyMove, forward: keys === 'forward' ? game.keyMove : 0 };
  const yawAt = (time: number): number => -swoop * Math.sin(2 * Math.PI * Math.min(1, time / SWOOP_SECONDS));
  recorder.play(
    framesIn(LONGEST_SECONDS, msec),
    ({ time }) => ({ msec, yaw: yawAt(time), ...held }),
    (frame) => fellOff(frame) || frame.feet > -2 || frame.x > LENGTH - START_X,
  );
  return { recording: recorder.recording, pushes };
}

export function fellOff({ feet }: Frame): boolean {
  return feet < -HEIGHT;
}
