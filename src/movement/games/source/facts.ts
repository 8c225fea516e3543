import { COMMON_COLUMNS, VALVE_SETTINGS } from '../../facts.ts';
import { defineGame, type Game, Mechanics } from '../../game.ts';
import type { SourcePlayer } from './player.ts';

/** The settings that every game on the Source engine has. */
export type FamilySettings = Readonly<{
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
}>;

export type SourceSettings = FamilySettings & { readonly airDuckLift: number };

/** The mechanics take their hulls, eyes, duck and ground test from the facts, so that games on this engine can differ. */
export interface SourceGame<S extends FamilySettings = SourceSettings> extends Game<S, SourcePlayer> {
  readonly ground: Game['ground'] & { readonly maxRise: number };
}

export const UNDUCK_MSEC = 200;
/** The share of air acceleration that remains while the player rises slowly enough to be tested for ground. */
export const DEADSTRAFE_GRIP = 0.25;

/** The SDK's own numbers, which Half-Life 2 and TF2 start from. */
export const SDK_DEFAULTS: FamilySettings = {
  gravity: 800,
  maxSpeed: 320,
  accelerate: 10,
  airAccelerate: 10,
  airSpeedCap: 30,
  friction: 4,
  stopSpeed: 100,
  stepSize: 18,
  maxVelocity: 3500,
  autoBhop: false,
  jumpSpeed: 268.32816,
};

const mechanics = new Mechanics(() => import('./mechanics.ts'));

/** The SDK's movement with the numbers of a bunny-hop server. The origin is at the feet. */
export const source: SourceGame = defineGame<SourceGame>(mechanics, {
  id: 'source',
  name: 'Source bhop server',
  checked: { against: 'The SDK, set up as a bhop server', whose: 'Valve’s' },
  defaults: {
    ...SDK_DEFAULTS,
    maxSpeed: 260,
    accelerate: 5,
    airAccelerate: 1000,
    stopSpeed: 75,
    maxVelocity: 100000,
    autoBhop: true,
    jumpSpeed: 301.99338,
    airDuckLift: 8.5,
  },
  settingFacts: VALVE_SETTINGS,
  columns: [...COMMON_COLUMNS, 'inDuck'],
  buttons: ['jump', 'duck'],
  weapons: {},
  brushes: ['solid'],
  keyMove: 400,
  restGap: 1 / 32,
  body: { halfWidth: 16, standing: { bottom: 0, top: 62, eye: 64 }, ducked: { bottom: 0, top: 45, eye: 47 } },
  frame: {
    usualMsec: 10,
    commonMsec: [15.625, 15, 10, 7.8125],
    wholeMsec: false,
    rateName: 'tick',
    roundsVelocity: false,
  },
  keys: { walkMove: 135.2, evenWalk: true, wholeMoves: false, partialMoves: false },
  ground: { runSpeed: 260, accelerationSetting: 'accelerate', stepSetting: 'stepSize', reach: 2, maxRise: 140 },
  air: { strafeKeys: 'side', sideStrafe: { limit: 30, setting: 'airAccelerate' }, deadstrafeGrip: DEADSTRAFE_GRIP },
  jump: { speed: 301.99338, repeats: true },
  duck: { msec: 400, airLift: 8.5, slowdown: 1 / 3 },
});
