import type { CommonSettings, GameFacts } from './facts.ts';
import type { Missile } from './missile.ts';
import type { Brush, Command, Setup, Start } from './run.ts';
import type { Point } from './vector.ts';
import type { Hull } from './world/hull.ts';
import type { Solids, World } from './world/world.ts';

export interface Player {
  readonly origin: Point;
  readonly velocity: Point;
  onGround: boolean;
  ducked: boolean;
  /** A change of stance is under way. Always false in a game that ducks at once. */
  inDuck: boolean;
  /** The camera's height above the origin. */
  viewZ: number;
}

/** What the move keys do in one frame. Where they do not push in the usual way, as in water, `limit` and `size` are 0. */
export interface Push {
  /** The horizontal speed that the push acts on: what is left after friction and any cap. */
  speed: number;
  /** The speed along the wish direction at which the push stops. */
  limit: number;
  /** The most that one frame adds. */
  size: number;
  /** The horizontal velocity just after the push, before any collision or rounding. */
  after: [x: number, y: number];
}

/** One player in one world, moved a frame at a time. */
export interface Simulation<S extends CommonSettings = CommonSettings, P extends Player = Player> {
  readonly game: Game;
  readonly player: P;
  readonly settings: S;
  /** The box that meets solids at present, and a tracer through those solids, movers included. */
  readonly hull: Hull;
  readonly solids: Solids;
  /** The missiles in flight and those that exploded in the last frame, oldest first. */
  readonly missiles: readonly Readonly<Missile>[];
  /** The world's movers in file order, each with its height above its resting place. */
  readonly movers: readonly { readonly brush: Brush; readonly offset: number }[];
  /** The yaw to which a teleport turned the view in the last step, in a game whose teleports do. */
  readonly turnedTo?: number | undefined;
  /** Called after each stage of a frame, with `player` as that stage left it. A copy does not inherit it. */
  onStage?: ((stage: string) => void) | undefined;
  /** Plays one frame of the command, whatever its `frames`. */
  step(command: Command): void;
  /** What the move keys would do if this command were played next. The state stays as it is. */
  previewPush(command: Command): Push;
  /** An independent state in the same world. */
  copy(): Simulation<S, P>;
  /** The present moment as JSON. From this start, the same world and settings play on exactly as this simulation does. */
  snapshot(): Start;
  /** Writes the game's columns for the present state. */
  writeRow(data: Float64Array, offset: number): void;
}

/** A simulation can also start in a world that is not made of brushes. */
export type AnySetup = Omit<Setup, 'world'> & { world: Setup['world'] | World };

export interface Game<S extends CommonSettings = CommonSettings, P extends Player = Player> extends GameFacts<S> {
  readonly mechanics: Mechanics;
  /** Starts a simulation. `mechanics.load()` must have finished first. */
  start(setup: AnySetup): Simulation<S, P>;
}

interface MechanicsModule {
  start(game: GameFacts, setup: AnySetup): Simulation;
}

/** The code that moves a family of games. A page fetches it when it first shows one of them. */
export class Mechanics {
  module: MechanicsModule | undefined = undefined;
  private readonly fetch: () => Promise<MechanicsModule>;

  constructor(fetch: () => Promise<MechanicsModule>) {
    this.fetch = fetch;
  }

  async load(): Promise<void> {
    this.module ??= await this.fetch();
  }
}

/** `G` is the game's own type, and names its player and any facts beyond the common ones. */
export function defineGame<G extends Game>(mechanics: Mechanics, facts: Omit<G, 'mechanics' | 'start'>): G {
  function start(setup: AnySetup): Simulation {
    if (!mechanics.module) throw new Error(`The mechanics of ${facts.name} have not been loaded.`);
    return mechanics.module.start(game, setup);
  }
  const game = { ...facts, mechanics, start } as G;
  return game;
}
