import { BasePlayer, settleLayout } from '../../player.ts';

export const GAITS = ['running', 'walking', 'sprinting'] as const;
export const RESTED_DUCK_RATE = 8;

/** Every game on the engine has this player, so that their shared mechanics see one shape. Times are in milliseconds. */
export class SourcePlayer extends BasePlayer {
  /** The time since the last change of stance began, or in CS:GO since the last duck completed. */
  duckClock = Infinity;
  /** Scales acceleration: 1, or 0.25 during the deadstrafe. */
  grip = 1;
  /** The buttons on the tick before. */
  jumpHeld = false;
  duckHeld = false;
  firstTick = true;
  /** Health lost on the last tick, in Half-Life 2 and TF2. */
  damage = 0;

  // Only CS:GO uses these.
  /** The penalty for jumping and landing, which is 0 when fresh. */
  stamina = 0;
  /** How far down the player is, from 0 (upright) to 1 (fully ducked). It changes at a pace set by `duckRate`. */
  duckAmount = 0;
  duckRate = RESTED_DUCK_RATE;
  /** Where the duck rate was last full. */
  anchorX = 0;
  anchorY = 0;

  // Only Half-Life 2 uses these.
  gait: (typeof GAITS)[number] = 'running';
  sprintHeld = false;
  /** While this timer counts down, a jump keeps the hull ducked. */
  jumpTimer = 0;
  /** The player has jumped, and not stood up since. */
  leapt = false;
  /** The eyes are rising after the legs were put down, and have been for `recoveryClock`. */
  recovering = false;
  recoveryClock = 0;
  /** The part of a health point that earlier falls left over. */
  damageOwed = 0;

  // Only TF2 uses these.
  /** While it counts down, duck does nothing on the ground. */
  duckLock = 0;
  airDucks = 0;
  doubleJumpSpent = false;
  refire = 0;
  /** The time since the start, by which rockets are dated. */
  clock = 0;

  endTick(jump: boolean, duck: boolean): void {
    this.jumpHeld = jump;
    this.duckHeld = duck;
    this.firstTick = false;
  }
}

settleLayout(new SourcePlayer());
