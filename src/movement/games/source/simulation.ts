import type { AnySetup } from '../../game.ts';
import { liftStart } from '../../mechanics/lift-start.ts';
import { keyScale } from '../../mechanics/wish.ts';
import { BasePlayer } from '../../player.ts';
import type { Command } from '../../run.ts';
import { BaseSimulation, startSimulation, writeCommonColumns } from '../../simulation.ts';
import type { Hull } from '../../world/hull.ts';
import type { SourceGame } from './facts.ts';
import { frame } from './frame.ts';
import { isOnGround } from './ground.ts';
import { Hulls, SOURCE_CONTACT } from './hulls.ts';

export class SourcePlayer extends BasePlayer {
  /** Milliseconds since the last change of stance began. */
  duckClock = Infinity;
  /** Scales acceleration: 1, or 0.25 during the deadstrafe. */
  grip = 1;
  /** The buttons on the tick before. */
  jumpHeld = false;
  duckHeld = false;
  firstTick = true;
}

export class SourceSimulation extends BaseSimulation<SourceGame, SourcePlayer> {
  readonly hulls = new Hulls(this.game.body);
  /** What the speed limit leaves of the move keys, and what the duck leaves of that on this tick. */
  usualKeyScale = NaN;
  keyScale = NaN;

  get hull(): Hull {
    return this.player.ducked ? this.hulls.ducked : this.hulls.standing;
  }

  override read(command: Command): void {
    super.read(command);
    this.usualKeyScale = keyScale(this.input, this.settings.maxSpeed);
  }

  begin(): void {
    const { player } = this;
    player.duckHeld = player.ducked;
    liftStart(this.world, this.hull, player.origin);
    player.onGround = isOnGround(this);
  }

  advance(): void {
    frame(this);
  }

  advanceInto(data: Float64Array, first: number, end: number, width: number): void {
    for (let row = first; row < end; row++) {
      this.advance();
      this.writeRow(data, row * width);
    }
  }

  writeRow(data: Float64Array, offset: number): void {
    const { player } = this;
    writeCommonColumns(data, offset, player.origin, player.velocity, player.onGround, player.ducked);
    data[offset + 8] = player.inDuck ? 1 : 0;
  }
}

export function start(game: SourceGame, setup: AnySetup): SourceSimulation {
  return startSimulation(SourceSimulation, game, new SourcePlayer(), SOURCE_CONTACT, setup);
}
