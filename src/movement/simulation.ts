import type { CommonSettings, Simulation } from './game.ts';
import { Input, View } from './input.ts';
import { Wish } from './mechanics/wish.ts';
import type { BasePlayer } from './player.ts';
import type { Command, Settings } from './run.ts';
import type { Point } from './vector.ts';
import type { Hull } from './world/hull.ts';
import type { Tracer } from './world/tracer.ts';
import type { World } from './world/world.ts';

/** The part of a simulation that is the same in every game. Mechanics are functions that take one. */
export abstract class BaseSimulation<S extends CommonSettings = CommonSettings, P extends BasePlayer = BasePlayer>
  implements Simulation<S, P>
{
  // Declared only: a field that starts as undefined would cost a type check wherever it is read.
  declare readonly world: World;
  /** Traces through all that is solid at present. */
  declare solids: Tracer;
  declare readonly settings: S;
  declare readonly player: P;
  readonly input = new Input();
  readonly view = new View();
  readonly wish = new Wish();
  /** The length in seconds of the frame being played. */
  dt = NaN;
  onStage: ((stage: string) => void) | undefined = undefined;

  constructor(world: World, settings: S, player: P) {
    this.world = world;
    this.solids = world;
    this.settings = settings;
    this.player = player;
  }

  /** The box that collides with solids at present. */
  abstract get hull(): Hull;

  abstract writeRow(data: Float64Array, offset: number): void;

  abstract advance(): void;

  abstract advanceInto(data: Float64Array, first: number, end: number, width: number): void;

  abstract copy(): BaseSimulation<S, P>;

  hold(command: Command): void {
    this.forgetPlace();
    this.holdNext(command);
  }

  holdNext(command: Command): void {
    this.input.read(command);
    this.prepare();
  }

  /** Drops what the last frame found out about the player's surroundings, as the caller may have moved the player. */
  protected forgetPlace(): void {}

  /** Works out what stays the same on every frame of the command. */
  protected prepare(): void {
    const { input, view } = this;
    view.look(input.yaw, input.pitch);
    this.wish.level(view, input);
    this.dt = input.msec / 1000;
  }

  step(command: Command): void {
    this.hold(command);
    this.advance();
  }
}

/** Writes the first eight columns. It takes the player apart because every game's player has another shape. */
export function writeCommonColumns(
  data: Float64Array,
  offset: number,
  origin: Point,
  velocity: Point,
  onGround: boolean,
  ducked: boolean,
): void {
  data[offset] = origin.x;
  data[offset + 1] = origin.y;
  data[offset + 2] = origin.z;
  data[offset + 3] = velocity.x;
  data[offset + 4] = velocity.y;
  data[offset + 5] = velocity.z;
  data[offset + 6] = onGround ? 1 : 0;
  data[offset + 7] = ducked ? 1 : 0;
}

/** The defaults with a run's overrides. Names that the game lacks are left out, so that all results share one shape. */
export function withOverrides<S extends CommonSettings>(defaults: S, overrides: Settings | undefined): S {
  if (!overrides) return defaults;
  const settings: Record<string, Settings[string]> = { ...defaults };
  for (const name in overrides) {
    const value = overrides[name];
    if (value !== undefined && name in defaults) settings[name] = value;
  }
  return settings as S;
}
