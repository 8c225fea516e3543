import { COMMON_COLUMNS, LIQUIDS, VALVE_SETTINGS } from '../../facts.ts';
import { defineGame, type Game, Mechanics } from '../../game.ts';
import type { GoldSrcPlayer } from './simulation.ts';

export type GoldSrcSettings = Readonly<{
  gravity: number;
  maxSpeed: number;
  accelerate: number;
  airAccelerate: number;
  friction: number;
  stopSpeed: number;
  edgeFriction: number;
  stepSize: number;
  maxVelocity: number;
  bhopCap: boolean;
  longJump: boolean;
  oldUse: boolean;
}>;

/** Everything in which Half-Life and CS 1.6 differ. */
export interface GoldSrcGame extends Game<GoldSrcSettings, GoldSrcPlayer> {
  /** A jump above `capThreshold` × `maxSpeed` is cut to `capPenalty` times that speed. */
  readonly capThreshold: number;
  readonly capPenalty: number;
  /** What a jump sets the stamina timer to. */
  readonly jumpStamina: number;
  /** Whether the duck slows the player from the press on, or only once the hull has shrunk. */
  readonly slowsInDuck: boolean;
  readonly useSlows: boolean;
  readonly hasLongJump: boolean;
  readonly safeLanding: number;
  readonly fatalLanding: number;
}

/** The duck timer starts here and counts down; on the ground the duck completes `DUCK_MSEC` later. */
export const DUCK_TIMER_START = 1000;
export const DUCK_MSEC = 400;
/** How far the origin, which is the hull's centre, drops when the player ducks on the ground. */
export const DUCK_DROP = 18;
export const DUCK_SLOWDOWN = 0.333;
/** The upward speed of a jump. It reaches 45 units under the usual gravity, and does not change with the setting. */
export const JUMP_SPEED = Math.sqrt(2 * 800 * 45);
export const LONG_JUMP_SPEED = Math.sqrt(2 * 800 * 56);
export const LONG_JUMP_FORWARD = 560;
export const AIR_SPEED_CAP = 30;
/** The ground test looks this far down, unless the player rises faster than `MAX_GROUND_RISE`. */
export const GROUND_REACH = 2;
export const MAX_GROUND_RISE = 180;
export const BANK_PROBE = { reach: 24, wall: 8, air: 36 };
/** The share of speed that each millisecond on the stamina timer takes away. */
export const STAMINA_COST = 0.00019;
/** A longer command is played as two halves. */
export const LONGEST_FRAME_MSEC = 50;

type CapFacts = Pick<GoldSrcGame, 'capThreshold' | 'capPenalty' | 'jump'>;

function jumpCappedAt(maxSpeed: number, capThreshold: number, capPenalty: number, tires: boolean): CapFacts {
  const cap = { above: capThreshold * maxSpeed, leaves: capPenalty * capThreshold * maxSpeed };
  return { capThreshold, capPenalty, jump: { speed: JUMP_SPEED, repeats: false, cap, tires } };
}

const mechanics = new Mechanics(() => import('./simulation.ts'));

export const halfLife: GoldSrcGame = defineGame<GoldSrcGame>(mechanics, {
  id: 'half-life',
  name: 'Half-Life',
  checked: { against: 'The published SDK', whose: 'Valve’s' },
  defaults: {
    gravity: 800,
    maxSpeed: 320,
    accelerate: 10,
    airAccelerate: 10,
    friction: 4,
    stopSpeed: 100,
    edgeFriction: 2,
    stepSize: 18,
    maxVelocity: 2000,
    bhopCap: true,
    longJump: false,
    oldUse: false,
  },
  settingFacts: { ...VALVE_SETTINGS, edgeFriction: { console: 'edgefriction' } },
  columns: [...COMMON_COLUMNS, 'inDuck', 'viewZ', 'waterLevel', 'landingSpeed'],
  buttons: ['jump', 'duck', 'use'],
  weapons: {},
  brushes: ['solid', ...LIQUIDS, 'ladder', 'push'],
  keyMove: 400,
  restGap: 1 / 32,
  body: { halfWidth: 16, standing: { bottom: -36, top: 36, eye: 28 }, ducked: { bottom: -18, top: 18, eye: 12 } },
  frame: { usualMsec: 10, commonMsec: [20, 10, 8, 4, 3], wholeMsec: true, rateName: 'fps', roundsVelocity: false },
  keys: { walkMove: 120, wholeMoves: false, partialMoves: true },
  ground: {
    runSpeed: 320,
    accelerationSetting: 'accelerate',
    stepSetting: 'stepSize',
    reach: GROUND_REACH,
    maxRise: MAX_GROUND_RISE,
  },
  air: { strafeKeys: 'side', sideStrafe: { limit: AIR_SPEED_CAP, setting: 'airAccelerate' } },
  duck: { msec: DUCK_MSEC, airLift: DUCK_DROP, slowdown: DUCK_SLOWDOWN, tapLifts: true },
  bankProbe: BANK_PROBE,
  ...jumpCappedAt(320, 1.7, 0.65, false),
  jumpStamina: 0,
  slowsInDuck: false,
  useSlows: true,
  hasLongJump: true,
  safeLanding: 580,
  fatalLanding: 1024,
});

export const cs16: GoldSrcGame = defineGame<GoldSrcGame>(mechanics, {
  ...halfLife,
  id: 'cs16',
  name: 'CS 1.6',
  checked: { against: 'ReGameDLL_CS', whose: 'A community reconstruction' },
  defaults: { ...halfLife.defaults, maxSpeed: 250, accelerate: 5, stopSpeed: 75 },
  settingFacts: { ...halfLife.settingFacts, longJump: { unused: true }, oldUse: { unused: true } },
  buttons: ['jump', 'duck'],
  columns: [...halfLife.columns, 'stamina'],
  body: { ...halfLife.body, standing: { ...halfLife.body.standing, eye: 17 } },
  keys: { ...halfLife.keys, walkMove: 130, evenWalk: true },
  ground: { ...halfLife.ground, runSpeed: 250 },
  ...jumpCappedAt(250, 1.2, 0.8, true),
  jumpStamina: 1315.789429,
  slowsInDuck: true,
  useSlows: false,
  hasLongJump: false,
  safeLanding: 500,
  fatalLanding: 980,
});
