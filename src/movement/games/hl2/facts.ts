import { COMMON_COLUMNS, VALVE_SETTINGS } from '../../facts.ts';
import type { Landings } from '../../fall-damage.ts';
import { defineGame, Mechanics } from '../../game.ts';
import { type FamilySettings, SDK_DEFAULTS, type SourceGame, source } from '../source/facts.ts';

export type Hl2Settings = FamilySettings &
  Readonly<{ walkSpeed: number; sprintSpeed: number; suit: boolean; boostCap: boolean }>;

export type Hl2Game = SourceGame<Hl2Settings> & Landings;

export const BOOST = { share: 0.5, lowShare: 0.1 } as const;
/** How long a jump keeps the hull ducked, unless the legs find a floor. */
export const JUMP_MSEC = 510;

/** The single-player game since the Orange Box, with accelerated back hopping. */
export const hl2: Hl2Game = defineGame<Hl2Game>(new Mechanics(() => import('./mechanics.ts')), {
  ...source,
  id: 'hl2',
  name: 'Half-Life 2',
  checked: { against: 'The SDK’s single-player code', whose: 'Valve’s' },
  defaults: {
    ...SDK_DEFAULTS,
    gravity: 600,
    maxSpeed: 190,
    jumpSpeed: 160,
    walkSpeed: 150,
    sprintSpeed: 320,
    suit: true,
    boostCap: true,
  },
  settingFacts: {
    ...VALVE_SETTINGS,
    maxSpeed: { console: 'hl2_normspeed' },
    walkSpeed: { console: 'hl2_walkspeed' },
    sprintSpeed: { console: 'hl2_sprintspeed' },
  },
  columns: [...COMMON_COLUMNS, 'inDuck', 'viewZ', 'topSpeed', 'damage'],
  buttons: ['jump', 'duck', 'walk', 'sprint'],
  keyMove: 450,
  body: { halfWidth: 16, standing: { bottom: 0, top: 72, eye: 64 }, ducked: { bottom: 0, top: 36, eye: 28 } },
  frame: { ...source.frame, usualMsec: 15, commonMsec: [15] },
  keys: { ...source.keys, walkMove: 450 },
  ground: { ...source.ground, runSpeed: 190, walkSpeed: 150, sprintSpeed: 320 },
  jump: { speed: 160, repeats: false, cap: { above: 285, leaves: 285 }, boost: BOOST, ducks: true },
  duck: { ...source.duck, airLift: 36 },
  safeLanding: 526.5,
  fatalLanding: 922.5,
});
