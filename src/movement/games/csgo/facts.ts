import { COMMON_COLUMNS, VALVE_SETTINGS } from '../../facts.ts';
import type { Landings } from '../../fall-damage.ts';
import { defineGame, Mechanics } from '../../game.ts';
import { type SourceGame, type SourceSettings, source } from '../source/facts.ts';

export type CsgoSettings = SourceSettings &
  Readonly<{
    bhopCap: boolean;
    weaponAcceleration: boolean;
    staminaJumpCost: number;
    staminaLandCost: number;
    staminaRecovery: number;
    staminaMax: number;
    /** The shortest time between two ducks, in seconds. */
    timeBetweenDucks: number;
  }>;

export type CsgoGame = SourceGame<CsgoSettings> & Landings;

/** The speeds of a walking and a ducked player, as shares of the weapon's. */
export const WALK_SHARE = 0.52;
export const DUCK_SHARE = 0.34;
/** The duck button is refused while the duck rate is below this. */
export const LOWEST_DUCK_RATE = 1.5;
/** A jump cuts the horizontal speed to this, whatever the weapon. */
export const JUMP_CAP = 286;

/** The stock game, with a knife. For another weapon, `maxSpeed` is that weapon's speed. */
export const csgo: CsgoGame = defineGame<CsgoGame>(new Mechanics(() => import('./mechanics.ts')), {
  ...source,
  id: 'csgo',
  name: 'CS:GO',
  checked: {
    against: 'Real play at 128 tick',
    whose: 'Players’ own recordings',
    unsure: [
      'walls, steps and slopes',
      'the crouchbug',
      'standing up with no room',
      'jumping while standing up',
      'acceleration with unusual weapon settings',
      'fall damage',
    ],
  },
  defaults: {
    ...source.defaults,
    maxSpeed: 250,
    accelerate: 5.5,
    airAccelerate: 12,
    friction: 5.2,
    stopSpeed: 80,
    maxVelocity: 3500,
    autoBhop: false,
    airDuckLift: 9,
    bhopCap: true,
    weaponAcceleration: true,
    staminaJumpCost: 0.08,
    staminaLandCost: 0.05,
    staminaRecovery: 60,
    staminaMax: 80,
    timeBetweenDucks: 0.4,
  },
  settingFacts: {
    ...VALVE_SETTINGS,
    airSpeedCap: { console: 'sv_air_max_wishspeed' },
    jumpSpeed: { console: 'sv_jump_impulse' },
    autoBhop: { console: 'sv_autobunnyhopping' },
    bhopCap: { console: 'sv_enablebunnyhopping', inverted: true },
    weaponAcceleration: { console: 'sv_accelerate_use_weapon_speed' },
    staminaJumpCost: { console: 'sv_staminajumpcost' },
    staminaLandCost: { console: 'sv_staminalandcost' },
    staminaRecovery: { console: 'sv_staminarecoveryrate' },
    staminaMax: { console: 'sv_staminamax' },
    timeBetweenDucks: { console: 'sv_timebetweenducks' },
  },
  columns: COMMON_COLUMNS,
  buttons: ['jump', 'duck', 'walk'],
  keyMove: 450,
  body: { halfWidth: 16, standing: { bottom: 0, top: 72, eye: 64 }, ducked: { bottom: 0, top: 54, eye: 46 } },
  frame: { ...source.frame, usualMsec: 15.625, commonMsec: [15.625, 7.8125] },
  keys: { walkMove: 450, wholeMoves: false, partialMoves: true },
  ground: { ...source.ground, runSpeed: 250, walkSpeed: 130, clamped: true },
  jump: { ...source.jump, repeats: false, cap: { above: JUMP_CAP, leaves: JUMP_CAP }, tires: true },
  duck: { msec: 200, airLift: 9, slowdown: DUCK_SHARE },
  // These two values reproduce the published estimate of damage, 0.2418 × speed − 141.75.
  safeLanding: 141.75 / 0.2418,
  fatalLanding: 241.75 / 0.2418,
  fall: { rounding: 'ceil', approximate: true },
});
