import { COMMON_COLUMNS, LIQUIDS, type WeaponFacts } from '../../facts.ts';
import { defineGame, type Game, Mechanics } from '../../game.ts';
import type { Weapon } from '../../run.ts';
import type { Quake3Player } from './simulation.ts';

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
  // Only CPM reads this setting and those below it.
  airStopAccelerate: number;
  airControl: number;
  strafeAccelerate: number;
  strafeWishSpeed: number;
  doubleJumpBoost: number;
}>;

export interface Quake3Game extends Game<Quake3Settings, Quake3Player> {
  /** Whether the game uses CPM's air control, jumps and steps. */
  readonly proMode: boolean;
  readonly waterFriction: number;
  readonly swimAccelerate: number;
  /** Top speeds in water, as shares of `maxSpeed`. */
  readonly swimShare: number;
  readonly wadeShare: number;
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
export const BANK_PROBE = { reach: 30, wall: 4, air: 20 };
export const TELEPORT_SPEED = 400;

const SETTING_FACTS = {
  gravity: { console: 'g_gravity', whole: true },
  maxSpeed: { console: 'g_speed', whole: true },
  knockback: { console: 'g_knockback' },
  serverMsec: { console: '1000 / sv_fps', whole: true, range: [1, 1000] },
} as const;
const UNUSED = { unused: true };

const mechanics = new Mechanics(() => import('./simulation.ts'));

export const vq3: Quake3Game = defineGame<Quake3Game>(mechanics, {
  id: 'vq3',
  name: 'VQ3',
  checked: { against: 'Quake III’s source release', whose: 'id Software’s' },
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
  settingFacts: {
    ...SETTING_FACTS,
    airStopAccelerate: UNUSED,
    airControl: UNUSED,
    strafeAccelerate: UNUSED,
    strafeWishSpeed: UNUSED,
    doubleJumpBoost: UNUSED,
  },
  columns: [...COMMON_COLUMNS, 'waterLevel', 'damage'],
  buttons: ['jump', 'duck', 'fire'],
  weapons: WEAPONS,
  brushes: ['solid', 'slick', ...LIQUIDS, 'jumppad', 'teleporter'],
  padsAimUp: true,
  keyMove: FULL_MOVE,
  restGap: 1 / 8,
  body: { halfWidth: 15, standing: { bottom: -24, top: 32, eye: 26 }, ducked: { bottom: -24, top: 16, eye: 12 } },
  frame: { usualMsec: 8, commonMsec: [20, 10, 8, 4, 3], wholeMsec: true, rateName: 'fps', roundsVelocity: true },
  keys: { walkMove: 64, wholeMoves: true, partialMoves: false },
  ground: { runSpeed: 320, accelerationSetting: 'accelerate', stepSetting: 'stepSize', reach: GROUND_REACH },
  air: { strafeKeys: 'diagonal' },
  jump: { speed: 270, repeats: false, standingOnly: true },
  duck: { msec: 0, airLift: 0, slowdown: DUCK_SLOWDOWN },
  bankProbe: BANK_PROBE,
  proMode: false,
  waterFriction: 1,
  swimAccelerate: 4,
  swimShare: 0.5,
  wadeShare: 1 - 1 / 6,
});

export const cpm: Quake3Game = defineGame<Quake3Game>(mechanics, {
  ...vq3,
  id: 'cpm',
  name: 'CPM',
  checked: { against: 'DF_Reverse_Stuff', whose: 'A community reconstruction' },
  defaults: { ...vq3.defaults, accelerate: 15 },
  settingFacts: SETTING_FACTS,
  air: { strafeKeys: 'diagonal', sideStrafe: { limit: 30, setting: 'strafeAccelerate' } },
  proMode: true,
  waterFriction: 0.5,
  swimAccelerate: 5,
  swimShare: 0.54,
  wadeShare: 1 - 0.415 / 3,
});
