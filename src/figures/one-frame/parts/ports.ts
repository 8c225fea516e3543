import { source } from '../../../movement/games/index.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { FLOOR, resting } from '../../../techniques/course.ts';

const { airSpeedCap, maxSpeed, maxVelocity } = source.defaults;

/** The speed along the wish at which each version stops pushing. No jump comes near the last. */
export const LIMITS = { game: airSpeedCap, wish: maxSpeed, none: maxVelocity };

export interface Jump {
  speed: number;
  airAccelerate: number;
  msec: number;
}

/**
 * One jump in Source with forward held, under any limit. The game never lets its limit pass the wish speed, so a higher
 * one needs a higher wish speed too, and a lower air acceleration to leave each frame's push as it was.
 */
export function jumpUnder(limit: number, { speed, airAccelerate, msec }: Jump): Recording {
  const wishspeed = Math.max(limit, maxSpeed);
  const recorder = new Recorder(source, {
    settings: { airSpeedCap: limit, maxSpeed: wishspeed, airAccelerate: (airAccelerate * maxSpeed) / wishspeed },
    world: [FLOOR],
    start: resting(source, { speed }),
  });
  const holding = { msec, forward: wishspeed };
  recorder.step({ ...holding, jump: true });
  recorder.play(1000, holding, ({ onGround }) => onGround);
  return recorder.recording;
}
