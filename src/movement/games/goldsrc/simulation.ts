import type { AnySetup } from '../../game.ts';
import { liftStart } from '../../mechanics/lift-start.ts';
import { keyScale } from '../../mechanics/wish.ts';
import { BasePlayer, settleLayout } from '../../player.ts';
import type { Playback } from '../../replay.ts';
import { BaseSimulation, startSimulation, writeCommonColumns } from '../../simulation.ts';
import { Vector } from '../../vector.ts';
import type { Hull } from '../../world/hull.ts';
import { findGround, measureWater } from './classify.ts';
import { type GoldSrcGame, LONGEST_FRAME_MSEC } from './facts.ts';
import { playCommand } from './frame.ts';
import { DUCKED_HULL, GOLDSRC_CONTACT, STANDING_HULL } from './hulls.ts';

/** Timers are in milliseconds and count down. */
export class GoldSrcPlayer extends BasePlayer {
  duckTimer = 0;
  stamina = 0;
  waterLevel = 0;
  waterJumpTimer = 0;
  waterJumpX = 0;
  waterJumpY = 0;
  /** How fast the player was falling, on the frame that lands; otherwise 0. */
  landingSpeed = 0;
  /** The buttons on the frame before. */
  jumpHeld = false;
  duckHeld = false;
  /** What pushes and conveyors add to the velocity during a move, and whether one has renewed it since the last. */
  baseVelocity = new Vector();
  pushed = false;
  /** The bits of a map's single-use pushes that have acted. */
  spentPushes = 0;

  override copy(other: this): this {
    const { baseVelocity } = this;
    super.copy(other);
    this.baseVelocity = baseVelocity.copy(other.baseVelocity);
    return this;
  }
}

settleLayout(new GoldSrcPlayer());

export class GoldSrcSimulation extends BaseSimulation<GoldSrcGame, GoldSrcPlayer> {
  /** A long command is played as several frames, each `msec` long. */
  parts = 1;
  msec = NaN;
  /** The speed limit during this frame, and the factor by which it and the duck scale the move keys. */
  maxSpeed = NaN;
  keyScale = NaN;
  /** `keyScale` without the use key and the duck. */
  usualKeyScale = NaN;
  /** The last classification was made where the player is now, so making it again would change nothing. */
  classified = false;
  /** Whether there may be a base velocity. Few frames have one, and the others skip its sums. */
  carried = true;
  turnedTo: number | undefined = undefined;

  get hull(): Hull {
    return this.player.ducked ? DUCKED_HULL : STANDING_HULL;
  }

  protected override forgetPlace(): void {
    this.classified = false;
    this.carried = true;
    this.turnedTo = undefined;
  }

  prepare(): void {
    this.readInput();
    this.usualKeyScale = keyScale(this.input, this.settings.maxSpeed);
    this.msec = this.input.msec;
    // Each halving drops an odd millisecond.
    for (this.parts = 1; this.msec > LONGEST_FRAME_MSEC; this.parts *= 2) this.msec = Math.floor(this.msec / 2);
    this.dt = this.msec / 1000;
  }

  begin(): void {
    const { player } = this;
    player.duckHeld = player.ducked;
    liftStart(this.world, this.hull, player.origin);
    measureWater(this);
    player.onGround = findGround(this) !== undefined;
  }

  advance(): void {
    playCommand(this);
  }

  advanceInto(data: Float64Array, playback: Playback): void {
    while (playback.nextStretch()) {
      for (let { offset, end, width } = playback; offset < end; offset += width) {
        this.advance();
        this.writeRow(data, offset);
      }
    }
  }

  writeRow(data: Float64Array, offset: number): void {
    const { player } = this;
    writeCommonColumns(data, offset, player.origin, player.velocity, player.onGround, player.ducked);
    data[offset + 8] = player.inDuck ? 1 : 0;
    data[offset + 9] = player.viewZ;
    data[offset + 10] = player.waterLevel;
    data[offset + 11] = player.landingSpeed;
    if (this.game.jumpStamina > 0) data[offset + 12] = player.stamina;
  }
}

export function start(game: GoldSrcGame, setup: AnySetup): GoldSrcSimulation {
  return startSimulation(GoldSrcSimulation, game, new GoldSrcPlayer(), GOLDSRC_CONTACT, setup);
}
