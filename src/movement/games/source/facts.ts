import { COMMON_COLUMNS, type GameFacts } from '../../game.ts';

export type SourceSettings = Readonly<{
  gravity: number;
  maxSpeed: number;
  accelerate: number;
  airAccelerate: number;
  airSpeedCap: number;
  friction: number;
  stopSpeed: number;
  stepSize: number;
  maxVelocity: number;
  autoBhop: boolean;
  jumpSpeed: number;
  airDuckLift: number;
}>;

export const DUCK_MSEC = 400;
export const UNDUCK_MSEC = 200;
export const DUCK_SLOWDOWN = 1 / 3;
/** The ground check looks this far down, unless the player rises faster than `MAX_GROUND_RISE`. */
export const GROUND_REACH = 2;
export const MAX_GROUND_RISE = 140;
/** What is left of air acceleration while the player rises more slowly than that. */
export const DEADSTRAFE_GRIP = 0.25;

/** The SDK's movement with the numbers of a bunny-hop server. The origin is at the feet. */
export const SOURCE: GameFacts<SourceSettings> = {
  id: 'source',
  name: 'Source',
  defaults: {
    gravity: 800,
    maxSpeed: 260,
    accelerate: 5,
    airAccelerate: 1000,
    airSpeedCap: 30,
    friction: 4,
    stopSpeed: 75,
    stepSize: 18,
    maxVelocity: 100000,
    autoBhop: true,
    jumpSpeed: 301.99338,
    airDuckLift: 8.5,
  },
  columns: [...COMMON_COLUMNS, 'inDuck'],
  keyMove: 400,
  restGap: 1 / 32,
  body: { halfWidth: 16, standing: { bottom: 0, top: 62, eye: 64 }, ducked: { bottom: 0, top: 45, eye: 47 } },
};
