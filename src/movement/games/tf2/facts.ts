import { type ClassFacts, COMMON_COLUMNS, VALVE_SETTINGS, type WeaponFacts } from '../../facts.ts';
import type { Landings } from '../../fall-damage.ts';
import { defineGame, Mechanics } from '../../game.ts';
import { type FamilySettings, SDK_DEFAULTS, type SourceGame, source } from '../source/facts.ts';

export type Tf2Class = 'scout' | 'soldier' | 'pyro' | 'demoman' | 'heavy' | 'engineer' | 'medic' | 'sniper' | 'spy';

export type Tf2Settings = FamilySettings & Readonly<{ class: Tf2Class; backSpeedShare: number; limitDucks: boolean }>;

export type Tf2Game = SourceGame<Tf2Settings> & Landings;

export const CLASSES: Readonly<Record<Tf2Class, ClassFacts>> = {
  scout: { maxSpeed: 400, eye: 65, health: 125, airJump: 268.32816 },
  soldier: { maxSpeed: 240, eye: 68, health: 200, armed: true },
  pyro: { maxSpeed: 300, eye: 68, health: 175 },
  demoman: { maxSpeed: 280, eye: 68, health: 175 },
  heavy: { maxSpeed: 230, eye: 75, health: 300 },
  engineer: { maxSpeed: 300, eye: 68, health: 125 },
  medic: { maxSpeed: 320, eye: 75, health: 150 },
  sniper: { maxSpeed: 300, eye: 75, health: 125 },
  spy: { maxSpeed: 320, eye: 75, health: 125 },
};

export const ROCKET: WeaponFacts = {
  intervalMsec: 800,
  speed: 1100,
  splash: 90,
  radius: 121,
  fuseMsec: Infinity,
  thrown: false,
};

/** A jump cuts the speed to this many times `maxSpeed`. */
export const JUMP_CAP_SHARE = 1.2;

/** The numbers here are the soldier's. */
export const tf2: Tf2Game = defineGame<Tf2Game>(new Mechanics(() => import('./mechanics.ts')), {
  ...source,
  id: 'tf2',
  name: 'TF2',
  checked: { against: 'The SDK’s TF2 code', whose: 'Valve’s' },
  defaults: { ...SDK_DEFAULTS, maxSpeed: 240, jumpSpeed: 289, class: 'soldier', backSpeedShare: 0.9, limitDucks: true },
  settingFacts: {
    ...VALVE_SETTINGS,
    // The class sets the speed, and no cvar does.
    maxSpeed: {},
    class: { options: Object.keys(CLASSES) },
    backSpeedShare: { console: 'tf_clamp_back_speed' },
    limitDucks: { console: 'tf_clamp_airducks' },
  },
  columns: [...COMMON_COLUMNS, 'inDuck', 'viewZ', 'damage'],
  buttons: ['jump', 'duck', 'fire'],
  weapons: { rocket: ROCKET },
  classes: CLASSES,
  keyMove: 450,
  body: { halfWidth: 24, standing: { bottom: 0, top: 82, eye: 68 }, ducked: { bottom: 0, top: 62, eye: 45 } },
  frame: { ...source.frame, usualMsec: 15, commonMsec: [15] },
  keys: { ...source.keys, walkMove: 450 },
  ground: { ...source.ground, runSpeed: 240, clamped: true, maxRise: 250 },
  jump: { speed: 289, repeats: false, cap: { above: 288, leaves: 288 }, standingOnly: true },
  duck: { ...source.duck, msec: 200, airLift: 20 },
  safeLanding: 650,
  fatalLanding: 6000,
  fall: { from: 0, rounding: 'round' },
});
