import { liftStart } from '../../mechanics/lift-start.ts';
import type { Setup } from '../../run.ts';
import { BaseSimulation, withOverrides, writeCommonColumns } from '../../simulation.ts';
import { Hull } from '../../world/hull.ts';
import { World } from '../../world/world.ts';
import { GOLDSRC_CONTACT } from '../goldsrc/hulls.ts';
import { GROUND_REACH, WASHOI, type WashoiSettings } from './facts.ts';
import { CHEST } from './find-ledge.ts';
import { playCommand } from './frame.ts';
import { SOLID_HULL } from './hulls.ts';
import { Keys } from './keys.ts';
import { Mover } from './mover.ts';
import { MoverIndex } from './mover-index.ts';
import { WashoiPlayer } from './player.ts';
import { chooseFirstBox } from './stance.ts';
import { measureWater } from './water.ts';

export class WashoiSimulation extends BaseSimulation<WashoiSettings, WashoiPlayer> {
  declare readonly movers: MoverIndex | undefined;
  /** Everything that the rays of a ledge grab could meet lies in this flat box. */
  declare readonly armSpan: Hull;
  readonly manual: boolean = false;
  readonly keys = new Keys();
  /** Of the tick being played. */
  wishspeed = 0;
  touchesLadder = false;

  constructor(world: World, settings: WashoiSettings, player: WashoiPlayer) {
    super(world, settings, player);
    this.solids = world.including(player.movers.map(({ volume }) => volume));
    this.movers = player.movers.length > 0 ? new MoverIndex(player.movers) : undefined;
    this.armSpan = new Hull(settings.ledgeReach, { bottom: CHEST, top: CHEST });
    this.manual = settings.rules === 'manual';
  }

  get hull(): Hull {
    return this.manual ? this.player.box : SOLID_HULL;
  }

  protected override prepare(): void {
    super.prepare();
    this.keys.read(this.input, this.view);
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

  copy(): WashoiSimulation {
    return new WashoiSimulation(this.world, this.settings, new WashoiPlayer().copy(this.player));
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

export function startWashoi({ settings, world: brushes, start }: Setup): WashoiSimulation {
  const world = new World(brushes, GOLDSRC_CONTACT);
  const player = new WashoiPlayer().place(start, WASHOI.body);
  player.health = start.health ?? player.health;
  player.armor = start.armor ?? player.armor;
  player.duckProgress = player.ducked ? 1 : 0;
  if (world.movers.length > 0) player.movers = world.movers.map((rest) => new Mover(rest));
  const sim = new WashoiSimulation(world, withOverrides(WASHOI.defaults, settings), player);
  measureWater(sim);
  if (sim.manual) chooseFirstBox(sim);
  else liftStart(sim.solids, sim.hull, player.origin);
  measureWater(sim);
  player.onGround =
    player.velocity.z <= 0 && sim.solids.traceVertical(sim.hull, player.origin, -GROUND_REACH).hitFloor();
  player.falling = !player.onGround;
  player.freeLanding = player.falling;
  player.fallFrom = player.origin.z;
  return sim;
}
