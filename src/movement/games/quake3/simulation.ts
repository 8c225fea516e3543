import type { AnySetup } from '../../game.ts';
import { liftStart } from '../../mechanics/lift-start.ts';
import { BasePlayer } from '../../player.ts';
import type { Playback } from '../../replay.ts';
import { BaseSimulation, startSimulation, writeCommonColumns } from '../../simulation.ts';
import { ZERO } from '../../vector.ts';
import type { Hull } from '../../world/hull.ts';
import { FULL_MOVE, type Quake3Game } from './facts.ts';
import { playCommand } from './frame.ts';
import { DUCKED_HULL, QUAKE3_CONTACT, STANDING_HULL } from './hulls.ts';
import { quantizeAngle, quantizePitch } from './snap.ts';
import { measureWater } from './water.ts';
import { inputScale } from './wish.ts';

/** Timers are in milliseconds and count down. */
export class Quake3Player extends BasePlayer {
  /** The normal of what lies just below, even if it is too steep to stand on. Zero in the open air. */
  groundNormal = ZERO;
  onSlick = false;
  waterLevel = 0;
  /** A jump sets this flag, and releasing the key clears it. */
  jumpHeld = false;
  /** While this timer runs, collisions leave the velocity alone. It also times the two flags below. */
  timer = 0;
  knocked = false;
  waterJumping = false;
  jumpClock = 0;
  doubleJumping = false;
  refire = 0;
  /** Health lost during the last command. */
  damage = 0;
  /** Milliseconds since the start. */
  clock = 0;
}

export class Quake3Simulation extends BaseSimulation<Quake3Game, Quake3Player> {
  /** The length of the frame being played. */
  msec = NaN;
  /** The command's `up`, with jump and duck added in. */
  up = NaN;
  /** Turns the move keys into a wish speed. */
  keyScale = NaN;
  shotsDue = 0;
  teleported = false;
  /** The normal of what the last ground trace hit. */
  below = ZERO;
  /** The hull with which ground and water were last tested, if the player is still in that place. */
  testedHull: Hull | undefined = undefined;
  /** The player's height, upward speed and water level as the frame began. */
  startHeight = NaN;
  startRise = NaN;
  startWaterLevel = 0;

  get hull(): Hull {
    return this.player.ducked ? DUCKED_HULL : STANDING_HULL;
  }

  protected override forgetPlace(): void {
    this.testedHull = undefined;
  }

  prepare(): void {
    const { input, view } = this;
    view.look(quantizeAngle(input.yaw), quantizePitch(input.pitch));
    this.wish.level(view, input);
    const up = input.up + (input.jump ? FULL_MOVE : 0) - (input.duck ? FULL_MOVE : 0);
    input.up = Math.max(-FULL_MOVE, Math.min(FULL_MOVE, up));
    this.setUp(input.up);
  }

  setUp(up: number): void {
    this.up = up;
    this.keyScale = inputScale(this);
  }

  begin(): void {
    liftStart(this.world, this.hull, this.player.origin);
    measureWater(this);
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
    data[offset + 8] = player.waterLevel;
    data[offset + 9] = player.damage;
  }
}

export function start(game: Quake3Game, setup: AnySetup): Quake3Simulation {
  return startSimulation(Quake3Simulation, game, new Quake3Player(), QUAKE3_CONTACT, setup);
}
