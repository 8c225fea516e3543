import { DEGREE } from '../../../drawing/geometry.ts';
import type { Game } from '../../../movement/game.ts';
import type { Brush } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { FAR } from '../../../techniques/course.ts';

/** The wall. Its face is at y = 0, and its normal points along +y. */
const WALL: Brush = {
  box: [
    [-FAR, -1024, -FAR],
    [FAR, 0, FAR],
  ],
};

export interface WallHit {
  recording: Recording;
  /** The first frame that ends with the velocity turned. */
  hit: Frame;
}

interface Approach {
  /** Degrees between the velocity and the wall. */
  angle: number;
  speed: number;
}

/** Flies at the wall with no key held, to meet it at x = 0 during frame `lead` + 1, and on for `after` frames more. */
export function flyAtWall(game: Game, { angle, speed }: Approach, lead: number, after: number): WallHit {
  const msec = game.frame.usualMsec;
  const [along, into] = [speed * Math.cos(angle * DEGREE), speed * Math.sin(angle * DEGREE)];
  const time = ((lead + 0.5) * msec) / 1000;
  const recorder = new Recorder(game, {
    world: [WALL],
    start: {
      origin: [-along * time, game.body.halfWidth + game.restGap + into * time, 0],
      velocity: [along, -into, 0],
    },
  });
  const coasting = { msec, yaw: -angle };
  const hit = recorder.play(lead + 20, coasting, ({ vy }) => vy >= 0);
  recorder.play(after, coasting);
  return { recording: recorder.recording, hit };
}
