import type { AnySetup, Game, Push, Simulation } from './game.ts';
import { Input, View } from './input.ts';
import { Wish } from './mechanics/wish.ts';
import { inFlight, Missile } from './missile.ts';
import type { BasePlayer } from './player.ts';
import type { Playback } from './replay.ts';
import type { Command, Start, State, Triple } from './run.ts';
import { settingsOf } from './settings.ts';
import { changesOf, restore, stateOf } from './state.ts';
import type { Point } from './vector.ts';
import { BrushWorld } from './world/brush-world.ts';
import type { Hull } from './world/hull.ts';
import type { ContactRule } from './world/trace.ts';
import type { Solids, World } from './world/world.ts';

const NONE: readonly never[] = [];

type SimulationClass<T extends BaseSimulation> = new (
  game: T['game'],
  world: World,
  settings: T['settings'],
  player: T['player'],
) => T;

/** The part of a simulation that is the same in every game. Mechanics are functions that take one. */
export abstract class BaseSimulation<G extends Game = Game, P extends BasePlayer = BasePlayer>
  implements Simulation<G['defaults'], P>
{
  // These fields are only declared, because one that starts as undefined costs a type check wherever it is read.
  declare readonly game: G;
  declare readonly world: World;
  declare solids: Solids;
  declare readonly settings: G['defaults'];
  declare readonly player: P;
  missiles: readonly Missile[] = NONE;
  movers: Simulation['movers'] = NONE;
  readonly input = new Input();
  readonly view = new View();
  readonly wish = new Wish();
  /** The length in seconds of the frame being played. */
  dt = NaN;
  onStage: Simulation['onStage'] = undefined;
  /** Called just before the move keys push the player, with the push's limit along the wish and its full size. */
  onPush: ((limit: number, size: number) => void) | undefined = undefined;
  private spare: this | undefined = undefined;

  constructor(game: G, world: World, settings: G['defaults'], player: P) {
    this.game = game;
    this.world = world;
    this.solids = world;
    this.settings = settings;
    this.player = player;
  }

  abstract get hull(): Hull;

  abstract writeRow(data: Float64Array, offset: number): void;

  /** Works out what a start leaves unsaid, such as whether the player is on the ground. */
  abstract begin(start: Start): void;

  /** Plays one frame of the command that was last read. */
  abstract advance(): void;

  /** `advance` and `writeRow` for every frame that a playback offers. Each game has its own, for V8 to compile whole. */
  abstract advanceInto(data: Float64Array, playback: Playback): void;

  step(command: Command): void {
    this.forgetPlace();
    this.input.read(command);
    this.prepare();
    this.advance();
  }

  /** Works out what stays the same on every frame of the command in `input`. */
  abstract prepare(): void;

  /** The part of `prepare` that most games share. It has its own name because V8 makes a `super` call slowly. */
  protected readInput(): void {
    const { input, view } = this;
    view.look(input.yaw, input.pitch);
    this.wish.level(view, input);
    this.dt = input.msec / 1000;
  }

  /** Drops what the last frame found out about the player's surroundings, as the caller may have moved the player. */
  protected forgetPlace(): void {}

  previewPush(command: Command): Push {
    // Scripted players ask on every frame, so one spare copy is reused. A world with movers needs a fresh copy, as only
    // the player is copied into the spare.
    const trial = this.movers.length > 0 ? this.copy() : (this.spare ?? this.copy());
    this.spare = trial;
    trial.missiles = NONE;
    const { velocity } = trial.player.copy(this.player);
    const push: Push = { speed: velocity.horizontalLength(), limit: 0, size: 0, after: [velocity.x, velocity.y] };
    trial.onPush = (limit, size) => {
      push.speed = velocity.horizontalLength();
      push.limit = limit;
      push.size = size;
    };
    trial.onStage = (stage) => {
      if (stage !== 'accelerate') return;
      push.after = [velocity.x, velocity.y];
      trial.onPush = trial.onStage = undefined;
    };
    trial.step(command);
    return push;
  }

  copy(): this {
    const { game, world, settings, player, missiles } = this;
    const twin = new (this.constructor as SimulationClass<this>)(game, world, settings, player.fresh().copy(player));
    if (missiles.length > 0) twin.missiles = missiles.map((missile) => restore(new Missile(), stateOf(missile)));
    return twin;
  }

  snapshot(): Start {
    const { player } = this;
    const { origin, velocity } = stateOf(player) as { origin: Triple; velocity: Triple };
    const start = { origin, velocity, ducked: player.ducked };
    const missiles = inFlight(this.missiles).map((missile) => changesOf(missile, new Missile()));
    const state = changesOf(player, player.fresh().place(start, this.game.body));
    return { ...start, state: missiles.length > 0 ? { ...state, missiles } : state };
  }

  resume(state: State): void {
    restore(this.player, state);
    this.missiles = ((state['missiles'] ?? NONE) as State[]).map((saved) => restore(new Missile(), saved));
  }
}

export function startSimulation<T extends BaseSimulation>(
  Class: SimulationClass<T>,
  game: T['game'],
  player: T['player'],
  contact: ContactRule,
  { world, settings, start }: AnySetup,
): T {
  const ready = 'trace' in world ? world : new BrushWorld(world, contact);
  const sim = new Class(game, ready, settingsOf(game, settings), player.place(start, game.body));
  if (start.state) sim.resume(start.state);
  else sim.begin(start);
  return sim;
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
  // Adding 0 turns −0 into 0, which is what a run resumed from JSON would have.
  data[offset + 3] = velocity.x + 0;
  data[offset + 4] = velocity.y + 0;
  data[offset + 5] = velocity.z + 0;
  data[offset + 6] = onGround ? 1 : 0;
  data[offset + 7] = ducked ? 1 : 0;
}
