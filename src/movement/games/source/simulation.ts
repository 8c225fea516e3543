import type { AnySetup } from '../../game.ts';
import { liftStart } from '../../mechanics/lift-start.ts';
import { keyScale } from '../../mechanics/wish.ts';
import type { Playback } from '../../replay.ts';
import { BaseSimulation, startSimulation } from '../../simulation.ts';
import type { Hull } from '../../world/hull.ts';
import type { FamilySettings, SourceGame } from './facts.ts';
import { isOnGround } from './ground.ts';
import { type Hulls, SOURCE_CONTACT } from './hulls.ts';
import { SourcePlayer } from './player.ts';
import { Rules } from './rules.ts';

/** What sets one game on the engine apart. Its `mechanics.ts` exports this as `variant`, beside `start`. */
export interface Variant {
  readonly hulls: Hulls;
  /** Letting go of a duck at its very end may take the eyes' progress past 1. */
  readonly eyesOvershoot: boolean;
  begin(sim: SourceSimulation): void;
  frame(sim: SourceSimulation): void;
  checkGround(sim: SourceSimulation): void;
  advanceInto(sim: SourceSimulation, data: Float64Array, playback: Playback): void;
  writeRow(sim: SourceSimulation, data: Float64Array, offset: number): void;
}

/** The games differ by `variant` and not by subclass, so that their shared mechanics see one shape. */
export class SourceSimulation<G extends SourceGame<FamilySettings> = SourceGame<FamilySettings>> extends BaseSimulation<
  G,
  SourcePlayer
> {
  readonly variant: Variant = (this.game.mechanics.module as unknown as { variant: Variant }).variant;
  readonly hulls = this.variant.hulls;
  readonly rules = new Rules(this.game, this.settings);
  /** The speed limit on this tick. */
  topSpeed = this.rules.maxSpeed;
  /** The factor by which the speed limit scales the move keys, and the same with this tick's duck included. */
  usualKeyScale = NaN;
  keyScale = NaN;
  /** The move has ended on a level floor, so settling and the next ground check can be skipped. */
  resting = false;

  get hull(): Hull {
    return this.player.ducked ? this.hulls.ducked : this.hulls.standing;
  }

  prepare(): void {
    this.readInput();
    this.usualKeyScale = keyScale(this.input, this.topSpeed);
  }

  setTopSpeed(speed: number): void {
    if (speed === this.topSpeed) return;
    this.topSpeed = speed;
    this.usualKeyScale = keyScale(this.input, speed);
  }

  begin(): void {
    const { player } = this;
    player.duckHeld = player.ducked;
    liftStart(this.world, this.hull, player.origin);
    player.onGround = isOnGround(this);
    this.variant.begin(this);
  }

  advance(): void {
    this.variant.frame(this);
  }

  advanceInto(data: Float64Array, playback: Playback): void {
    this.variant.advanceInto(this, data, playback);
  }

  writeRow(data: Float64Array, offset: number): void {
    this.variant.writeRow(this, data, offset);
  }
}

export function start(game: SourceGame<FamilySettings>, setup: AnySetup): SourceSimulation {
  return startSimulation<SourceSimulation>(SourceSimulation, game, new SourcePlayer(), SOURCE_CONTACT, setup);
}
