import type { AnySetup } from '../../game.ts';
import { liftStart } from '../../mechanics/lift-start.ts';
import type { Playback } from '../../replay.ts';
import type { Start, State } from '../../run.ts';
import { BaseSimulation, startSimulation, writeCommonColumns } from '../../simulation.ts';
import { BrushWorld } from '../../world/brush-world.ts';
import { Hull } from '../../world/hull.ts';
import type { World } from '../../world/world.ts';
import { GOLDSRC_CONTACT } from '../goldsrc/hulls.ts';
import { GROUND_REACH, type WashoiGame, type WashoiSettings } from './facts.ts';
import { CHEST } from './find-ledge.ts';
import { playCommand } from './frame.ts';
import { BOXES, SOLID_HULL } from './hulls.ts';
import { Keys } from './keys.ts';
import type { Mover } from './mover.ts';
import { MoverIndex } from './mover-index.ts';
import { WashoiPlayer } from './player.ts';
import { chooseFirstBox } from './stance.ts';
import { measureWater } from './water.ts';

export class WashoiSimulation extends BaseSimulation<WashoiGame, WashoiPlayer> {
  declare movers: readonly Mover[];
  declare readonly moverIndex: MoverIndex | undefined;
  /** Everything that the rays of a ledge grab could meet lies in this flat box. */
  declare readonly armSpan: Hull;
  readonly manual: boolean = false;
  readonly keys = new Keys();
  /** The wish speed of the tick being played. */
  wishspeed = 0;
  touchesLadder = false;

  constructor(game: WashoiGame, world: World, settings: WashoiSettings, player: WashoiPlayer) {
    super(game, world, settings, player);
    this.moverIndex = world instanceof BrushWorld && world.movers.length > 0 ? new MoverIndex(world) : undefined;
    this.movers = this.moverIndex?.all ?? this.movers;
    this.solids = this.moverIndex?.solids ?? world;
    this.armSpan = new Hull(settings.ledgeReach, { bottom: CHEST, top: CHEST });
    this.manual = settings.rules === 'manual';
  }

  get hull(): Hull {
    return this.manual ? BOXES[this.player.box] : SOLID_HULL;
  }

  prepare(): void {
    this.readInput();
    this.keys.read(this.input, this.view);
  }

  begin(): void {
    const { player, solids } = this;
    player.duckProgress = player.ducked ? 1 : 0;
    measureWater(this);
    if (this.manual) chooseFirstBox(this);
    else liftStart(solids, this.hull, player.origin);
    measureWater(this);
    player.onGround =
      player.velocity.z <= 0 && solids.traceVertical(this.hull, player.origin, -GROUND_REACH).hitFloor();
    player.falling = !player.onGround;
    player.freeLanding = player.falling;
    player.fallFrom = player.origin.z;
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

  override copy(): this {
    const twin = super.copy();
    twin.moverIndex?.restore(this.movers.map((mover) => mover.state));
    return twin;
  }

  override snapshot(): Start {
    const start = super.snapshot();
    if (!this.moverIndex) return start;
    return { ...start, state: { ...start.state, movers: this.movers.map((mover) => mover.state) } };
  }

  override resume(state: State): void {
    super.resume(state);
    this.moverIndex?.restore((state['movers'] ?? []) as State[]);
  }

  writeRow(data: Float64Array, offset: number): void {
    const { player } = this;
    writeCommonColumns(data, offset, player.origin, player.velocity, player.onGround, player.ducked);
    data[offset + 8] = player.waterLevel;
    data[offset + 9] = player.onLadder ? 1 : 0;
    data[offset + 10] = player.sliding ? 1 : 0;
    data[offset + 11] = player.wallCharging ? 1 : 0;
    data[offset + 12] = player.ledge;
    data[offset + 13] = player.health;
    data[offset + 14] = player.armor;
  }
}

export function start(game: WashoiGame, setup: AnySetup): WashoiSimulation {
  return startSimulation(WashoiSimulation, game, new WashoiPlayer(), GOLDSRC_CONTACT, setup);
}
