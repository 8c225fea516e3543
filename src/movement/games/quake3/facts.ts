import { COMMON_COLUMNS, type GameFacts } from '../../game.ts';
import type { Weapon } from '../../run.ts';

export type Quake3Settings = Readonly<{
  gravity: number;
  maxSpeed: number;
  accelerate: number;
  airAccelerate: number;
  friction: number;
  stopSpeed: number;
  stepSize: number;
  jumpSpeed: number;
  knockback: number;
  serverMsec: number;
  quad: boolean;
  // Only CPM reads the rest.
  airStopAccelerate: number;
  airControl: number;
  strafeAccelerate: number;
  strafeWishSpeed: number;
  doubleJumpBoost: number;
}>;

export interface Quake3Facts extends GameFacts<Quake3Settings> {
  /** CPM's air control, jumps and steps. */
  readonly proMode: boolean;
  readonly waterFriction: number;
  readonly swimAccelerate: number;
  /** Top speeds in water, as shares of `maxSpeed`. */
  readonly swimShare: number;
  readonly wadeShare: number;
}

export interface WeaponFacts {
  readonly intervalMsec: number;
  readonly speed: number;
  readonly splash: number;
  readonly radius: number;
  readonly fuseMsec: number;
  /** It is lobbed, falls and bounces. */
  readonly thrown: boolean;
}

export const WEAPONS: Readonly<Record<Weapon, WeaponFacts>> = {
  rocket: { intervalMsec: 800, speed: 900, splash: 100, radius: 120, fuseMsec: 15000, thrown: false },
  plasma: { intervalMsec: 100, speed: 2000, splash: 15, radius: 20, fuseMsec: 10000, thrown: false },
  grenade: { intervalMsec: 800, speed: 700, splash: 100, radius: 150, fuseMsec: 2500, thrown: true },
};

/** The largest value of `forward`, `side` and `up`. */
export const FULL_MOVE = 127;
/** An `up` of this much is a jump. */
export const JUMP_MOVE = 10;
export const DUCK_SLOWDOWN = 0.25;
export const GROUND_REACH = 0.25;
/** A longer command is cut into frames of this length and a remainder. */
export const LONGEST_FRAME_MSEC = 66;
/** In CPM, a jump this soon after another is a double jump. */
export const DOUBLE_JUMP_MSEC = 400;
/** How far ahead of the origin a swimmer feels for a bank, and at which heights above it: wall, then air. */
export const BANK_PROBE = { reach: 30, wall: 4, air: 20 };
export const TELEPORT_SPEED = 400;

export const VQ3: Quake3Facts = {
  id: 'vq3',
  name: 'VQ3',
  defaults: {
    gravity: 800,
    maxSpeed: 320,
    accelerate: 10,
    airAccelerate: 1,
    friction: 6,
    stopSpeed: 100,
    stepSize: 18,
    jumpSpeed: 270,
    knockback: 1000,
    serverMsec: 50,
    quad: false,
    airStopAccelerate: 2.5,
    airControl: 150,
    strafeAccelerate: 70,
    strafeWishSpeed: 30,
    doubleJumpBoost: 100,
  },
  columns: [...COMMON_COLUMNS, 'waterLevel', 'damage'],
  keyMove: FULL_MOVE,
  restGap: 1 / 8,
  body: { halfWidth: 15, standing: { bottom: -24, top: 32, eye: 26 }, ducked: { bottom: -24, top: 16, eye: 12 } },
  proMode: false,
  waterFriction: 1,
  swimAccelerate: 4,
  swimShare: 0.5,
  wadeShare: 1 - 1 / 6,
};

export const CPM: Quake3Facts = {
  ...VQ3,
  id: 'cpm',
  name: 'CPM',
  defaults: { ...VQ3.defaults, accelerate: 15 },
  proMode: true,
  waterFriction: 0.5,
  swimAccelerate: 5,
  swimShare: 0.54,
  wadeShare: 1 - 0.415 / 3,
};
