import { liftStart } from '../../mechanics/lift-start.ts';
import { keyScale } from '../../mechanics/wish.ts';
import { BasePlayer } from '../../player.ts';
import type { Setup } from '../../run.ts';
import { BaseSimulation, withOverrides, writeCommonColumns } from '../../simulation.ts';
import type { Hull } from '../../world/hull.ts';
import { World } from '../../world/world.ts';
import { findGround, measureWater } from './classify.ts';
import { type GoldSrcFacts, type GoldSrcSettings, LONGEST_FRAME_MSEC } from './facts.ts';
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
}

export class GoldSrcSimulation extends BaseSimulation<GoldSrcSettings, GoldSrcPlayer> {
  declare readonly game: GoldSrcFacts;
  /** A long command is played as several frames, each `msec` long. */
  parts = 1;
  msec = NaN;
  /** The speed limit during this frame, and what it and the duck leave of the move keys. */
  maxSpeed = NaN;
  keyScale = NaN;
  /** `keyScale` without the use key and the duck. */
  usualKeyScale = NaN;
  /** The last classification was made where the player is now, so making it again would change nothing. */
  classified = false;

  constructor(game: GoldSrcFacts, world: World, settings: GoldSrcSettings, player: GoldSrcPlayer) {
    super(world, settings, player);
    this.game = game;
  }

  get hull(): Hull {
    return this.player.ducked ? DUCKED_HULL : STANDING_HULL;
  }

  protected override forgetPlace(): void {
    this.classified = false;
  }

  protected override prepare(): void {
    super.prepare();
    this.usualKeyScale = keyScale(this.input, this.settings.maxSpeed);
    this.msec = this.input.msec;
    // Each halving drops an odd millisecond.
    for (this.parts = 1; this.msec > LONGEST_FRAME_MSEC; this.parts *= 2) this.msec = Math.floor(this.msec / 2);
    this.dt = this.msec / 1000;
  }

  advance(): void {
    playCommand(this);
  }

  advanceInto(data: Float64Array, first: number, end: number, width: number): void {
    for (let row = first; row < end; row++) {
      this.advance();
      this.writeRow(data, row * width);
    }
  }

  copy(): GoldSrcSimulation {
    return new GoldSrcSimulation(this.game, this.world, this.settings, new GoldSrcPlayer().copy(this.player));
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

export function startGoldSrc(game: GoldSrcFacts, { settings, world, start }: Setup): GoldSrcSimulation {
  const player = new GoldSrcPlayer().place(start, game.body);
  player.duckHeld = player.ducked;
  const overridden = withOverrides(game.defaults, settings);
  const sim = new GoldSrcSimulation(game, new World(world, GOLDSRC_CONTACT), overridden, player);
  liftStart(sim.world, sim.hull, player.origin);
  measureWater(sim);
  player.onGround = findGround(sim) !== undefined;
  return sim;
}
