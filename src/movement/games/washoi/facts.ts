import { COMMON_COLUMNS, LIQUIDS, SIGNED } from '../../facts.ts';
import { defineGame, type Game, Mechanics } from '../../game.ts';
import type { WashoiPlayer } from './player.ts';

/** Times are in seconds, except those named `…Ms`, `slideDuration` and `slideCooldown`. */
const DEFAULTS = {
  /** Whether to follow the game's manual or its published code where the two differ. */
  rules: 'manual' as 'manual' | 'code',

  maxSpeed: 280,
  runSpeed: 400,
  groundAcceleration: 10,
  friction: 6,
  stopSpeed: 100,
  crouchMultiplier: 0.5,
  stepHeight: 18,

  gravity: 1000,
  fallingGravityMultiplier: 1.25,
  jumpVelocity: 320,
  airAcceleration: 1,
  maxAirSpeed: 30,
  /** How fast air control turns the heading, in degrees a second. */
  airControl: 150,
  topSpeed: 1000,
  strafeAcceleration: 50,

  wallJumpHeight: 280,
  wallJumpBounce: 1.2,
  wallJumpBoost: 1.5,
  wallJumpReach: 20,
  wallJumpMinHeight: 32,
  wallJumpChargeTime: 0.2,
  wallJumpCooldown: 1,

  ledgeReach: 32,
  ledgeHeight: 64,
  ledgePullTime: 0.5,
  ledgeMinFall: -50,
  ledgeTimeout: 2,

  slideMinSpeed: 375,
  slideSpeedMultiplier: 1.4,
  slideFriction: 0.1,
  slideDecay: 0.5,
  slideJumpBoost: 1.3,
  slideDuration: 800,
  slideCooldown: 1500,

  climbSpeed: 168,
  ladderAcceleration: 30,
  ladderFriction: 20,
  lateralScale: 0.4,
  detachUp: 270,
  detachCooldownMs: 400,

  swimScale: 0.5,
  waterAcceleration: 4,
  waterFriction: 1,
  idleSinkSpeed: 60,
  waterJumpForward: 200,
  waterJumpUp: 350,
  waterJumpDurationMs: 2000,

  airSeconds: 12,
  slimeDamage: 10,
  lavaDamage: 30,
  fallDamage: true,
  fallDamageMin: 256,
  fallDamageFull: 384,
  fallDamageFatal: 512,
  fallCrouchSoften: 64,
};

export type WashoiSettings = Readonly<typeof DEFAULTS>;
export type Rules = WashoiSettings['rules'];
export type WashoiGame = Game<WashoiSettings, WashoiPlayer>;

/** The game ticks at 125 Hz. */
export const TICK_MSEC = 8;
/** The ground test looks this far down. */
export const GROUND_REACH = 2;
export const DUCK_MSEC = 140;
export const RISE_MSEC = 260;
/** The share of a hit that armour takes while it lasts. */
export const ARMOR_SHARE = 0.66;
/** The values of the fields that a mover's brush leaves out. */
export const MOVER_DEFAULTS = { speed: 200, wait: 1, damage: 2, crusher: false, trigger: 'ride' } as const;
export const BANK_PROBE = { reach: 30, wall: 4, air: 20 };
/** How close a body must come to set off a `near` mover. */
export const MOVER_NEAR = 16;
/** Under the code's rules solids meet this box, whatever the stance. */
export const SOLID_BOX = { bottom: -24, top: 40 } as const;
export const SWIMMING_BOX = { bottom: -14, top: 14 } as const;

/** The values of the `ledge` column. */
export const NO_LEDGE = 0;
export const HANGING = 1;
export const PULLING = 2;

/** The time given to an event that has not happened, or no longer counts. */
export const NEVER = -Infinity;

const ONLY_IN_MANUAL = { onlyWith: { rules: 'manual' } };

export const washoi: WashoiGame = defineGame<WashoiGame>(new Mechanics(() => import('./simulation.ts')), {
  id: 'washoi',
  name: 'Washoi',
  checked: { against: 'Nothing that was run', whose: 'Its manual and code were read' },
  defaults: DEFAULTS,
  settingFacts: {
    rules: { options: ['manual', 'code'], labels: { manual: 'As its manual says', code: 'As its code does' } },
    airControl: ONLY_IN_MANUAL,
    ledgeMinFall: { range: SIGNED, ...ONLY_IN_MANUAL },
    ledgeTimeout: ONLY_IN_MANUAL,
    fallDamage: { console: 'sv_falldamage' },
    fallDamageMin: { console: 'sv_falldamage_min' },
    fallDamageFull: { console: 'sv_falldamage_full' },
    fallDamageFatal: { console: 'sv_falldamage_fatal' },
    fallCrouchSoften: { console: 'sv_falldamage_crouchsoften' },
  },
  columns: [...COMMON_COLUMNS, 'waterLevel', 'onLadder', 'sliding', 'wallCharging', 'ledge', 'health', 'armor'],
  buttons: ['jump', 'duck', 'walk', 'aim', 'fire'],
  weapons: {},
  brushes: ['solid', ...LIQUIDS, 'ladder', 'jumppad', 'teleporter', 'mover'],
  ignoresUp: true,
  keyMove: 1,
  restGap: 1 / 32,
  body: { halfWidth: 16, standing: { bottom: -24, top: 32, eye: 34 }, ducked: { bottom: -24, top: 8, eye: 10 } },
  frame: { usualMsec: TICK_MSEC, commonMsec: [TICK_MSEC], wholeMsec: false, rateName: 'tick', roundsVelocity: false },
  keys: { walkMove: 1, wholeMoves: false, partialMoves: false },
  ground: {
    runSpeed: DEFAULTS.runSpeed,
    walkSpeed: DEFAULTS.maxSpeed,
    accelerationSetting: 'groundAcceleration',
    stepSetting: 'stepHeight',
    reach: GROUND_REACH,
    judgedByMove: true,
  },
  air: { strafeKeys: 'diagonal', sideStrafe: { limit: DEFAULTS.maxAirSpeed, setting: 'strafeAcceleration' } },
  jump: { speed: DEFAULTS.jumpVelocity, repeats: true },
  duck: { msec: 0, airLift: 0, slowdown: DEFAULTS.crouchMultiplier },
  bankProbe: BANK_PROBE,
});
