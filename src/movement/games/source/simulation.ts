import { liftStart } from '../../mechanics/lift-start.ts';
import { keyScale } from '../../mechanics/wish.ts';
import { BasePlayer } from '../../player.ts';
import type { Setup } from '../../run.ts';
import { BaseSimulation, withOverrides, writeCommonColumns } from '../../simulation.ts';
import type { Hull } from '../../world/hull.ts';
import { World } from '../../world/world.ts';
import { SOURCE, type SourceSettings } from './facts.ts';
import { frame } from './frame.ts';
import { isOnGround } from './ground.ts';
import { DUCKED_HULL, SOURCE_CONTACT, STANDING_HULL } from './hulls.ts';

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

export class SourceSimulation extends BaseSimulation<SourceSettings, SourcePlayer> {
  /** What the speed limit leaves of the move keys, and what the duck leaves of that on this tick. */
  usualKeyScale = NaN;
  keyScale = NaN;

  get hull(): Hull {
    return this.player.ducked ? DUCKED_HULL : STANDING_HULL;
  }

  protected override prepare(): void {
    super.prepare();
    this.usualKeyScale = keyScale(this.input, this.settings.maxSpeed);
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

  copy(): SourceSimulation {
    return new SourceSimulation(this.world, this.settings, new SourcePlayer().copy(this.player));
  }

  writeRow(data: Float64Array, offset: number): void {
    const { player } = this;
    writeCommonColumns(data, offset, player.origin, player.velocity, player.onGround, player.ducked);
    data[offset + 8] = player.inDuck ? 1 : 0;
  }
}

export function startSource({ settings, world, start }: Setup): SourceSimulation {
  const player = new SourcePlayer().place(start, SOURCE.body);
  player.duckHeld = player.ducked;
  const sim = new SourceSimulation(new World(world, SOURCE_CONTACT), withOverrides(SOURCE.defaults, settings), player);
  liftStart(sim.world, sim.hull, player.origin);
  player.onGround = isOnGround(sim);
  return sim;
}
