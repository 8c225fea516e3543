import { liftStart } from '../../mechanics/lift-start.ts';
import { BasePlayer } from '../../player.ts';
import type { Setup } from '../../run.ts';
import { BaseSimulation, withOverrides, writeCommonColumns } from '../../simulation.ts';
import { ZERO } from '../../vector.ts';
import type { Hull } from '../../world/hull.ts';
import { World } from '../../world/world.ts';
import { FULL_MOVE, type Quake3Facts, type Quake3Settings } from './facts.ts';
import { playCommand } from './frame.ts';
import { DUCKED_HULL, QUAKE3_CONTACT, STANDING_HULL } from './hulls.ts';
import type { Missile } from './missile.ts';
import { quantizeAngle, quantizePitch } from './snap.ts';
import { measureWater } from './water.ts';
import { inputScale } from './wish.ts';

const NO_MISSILES: readonly Missile[] = [];

/** Timers are in milliseconds and count down. */
export class Quake3Player extends BasePlayer {
  /** The normal of what lies just below, even if it is too steep to stand on. Zero in the open air. */
  groundNormal = ZERO;
  onSlick = false;
  waterLevel = 0;
  /** Set by a jump and cleared by releasing the key. */
  jumpHeld = false;
  /** While it runs, collisions leave the velocity alone. It also times the two marks below. */
  timer = 0;
  knocked = false;
  waterJumping = false;
  jumpClock = 0;
  doubleJumping = false;
  refire = 0;
  /** Health lost during the last command. */
  damage = 0;
  /** In flight, oldest first. */
  missiles = NO_MISSILES;
  /** Milliseconds since the start, for the player and for the server that moves the missiles. */
  clock = 0;
  serverClock = 0;

  override copy(other: this): this {
    super.copy(other);
    if (other.missiles.length > 0) this.missiles = other.missiles.map((missile) => missile.clone());
    return this;
  }
}

export class Quake3Simulation extends BaseSimulation<Quake3Settings, Quake3Player> {
  declare readonly game: Quake3Facts;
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
  /** The hull with which ground and water were last felt for, if the player is still in that place. */
  feltWith: Hull | undefined = undefined;
  /** Where the frame began, and how. */
  startHeight = NaN;
  startRise = NaN;
  startWaterLevel = 0;

  constructor(game: Quake3Facts, world: World, settings: Quake3Settings, player: Quake3Player) {
    super(world, settings, player);
    this.game = game;
  }

  get hull(): Hull {
    return this.player.ducked ? DUCKED_HULL : STANDING_HULL;
  }

  protected override forgetPlace(): void {
    this.feltWith = undefined;
  }

  protected override prepare(): void {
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

  advance(): void {
    playCommand(this);
  }

  advanceInto(data: Float64Array, first: number, end: number, width: number): void {
    for (let row = first; row < end; row++) {
      this.advance();
      this.writeRow(data, row * width);
    }
  }

  copy(): Quake3Simulation {
    return new Quake3Simulation(this.game, this.world, this.settings, new Quake3Player().copy(this.player));
  }

  writeRow(data: Float64Array, offset: number): void {
    const { player } = this;
    writeCommonColumns(data, offset, player.origin, player.velocity, player.onGround, player.ducked);
    data[offset + 8] = player.waterLevel;
    data[offset + 9] = player.damage;
  }
}

export function startQuake3(game: Quake3Facts, { settings, world, start }: Setup): Quake3Simulation {
  const player = new Quake3Player().place(start, game.body);
  const overridden = withOverrides(game.defaults, settings);
  const sim = new Quake3Simulation(game, new World(world, QUAKE3_CONTACT), overridden, player);
  liftStart(sim.world, sim.hull, player.origin);
  measureWater(sim);
  return sim;
}
