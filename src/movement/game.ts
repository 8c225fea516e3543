import type { Command, GameId, Settings, Setup } from './run.ts';
import type { Point } from './vector.ts';

/** The settings that every game has, beside its own. */
export type CommonSettings = Settings & {
  readonly gravity: number;
  readonly maxSpeed: number;
  readonly friction: number;
  readonly stopSpeed: number;
};

/** Heights above the origin. */
export interface Stance {
  readonly bottom: number;
  readonly top: number;
  readonly eye: number;
}

export interface Body {
  readonly halfWidth: number;
  readonly standing: Stance;
  readonly ducked: Stance;
}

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

/** One player in one world, moved a frame at a time. */
export interface Simulation<S extends CommonSettings = CommonSettings, P extends Player = Player> {
  readonly player: P;
  readonly settings: S;
  /** Called after each stage of a frame, with `player` as that stage left it. A copy does not inherit it. */
  onStage?: ((stage: string) => void) | undefined;
  /** Plays one frame of the command, whatever its `frames`. */
  step(command: Command): void;
  /** The halves of `step`, so that a long command is read once. After `copy` or a change to `player`, hold again. */
  hold(command: Command): void;
  advance(): void;
  /** A quicker `hold`, for a caller that never changes `player`. */
  holdNext(command: Command): void;
  /** `advance` and `writeRow` for each row from `first` up to `end`. Each game has its own, for V8 to compile whole. */
  advanceInto(data: Float64Array, first: number, end: number, width: number): void;
  /** An independent state in the same world. */
  copy(): Simulation<S, P>;
  /** Writes the game's columns for the present state. */
  writeRow(data: Float64Array, offset: number): void;
}

/** What can be known about a game without loading its mechanics. */
export interface GameFacts<S extends CommonSettings = CommonSettings> {
  readonly id: GameId;
  readonly name: string;
  readonly defaults: S;
  readonly columns: readonly string[];
  /** What a held move key sends as `forward` or `side`. */
  readonly keyMove: number;
  /** How far above a floor the hull comes to rest. */
  readonly restGap: number;
  readonly body: Body;
}

export interface Game<S extends CommonSettings = CommonSettings, P extends Player = Player> extends GameFacts<S> {
  start(setup: Setup): Simulation<S, P>;
}

/** The columns that every game's rows begin with. */
export const COMMON_COLUMNS = ['x', 'y', 'z', 'vx', 'vy', 'vz', 'onGround', 'ducked'] as const;
