export type GameId = 'half-life' | 'cs16' | 'source' | 'csgo' | 'hl2' | 'tf2' | 'vq3' | 'cpm' | 'washoi';

export type Triple = readonly [x: number, y: number, z: number];

/** Keeps the side where n·p ≤ d. */
export type Cut = readonly [nx: number, ny: number, nz: number, d: number];

export type BrushKind =
  'solid' | 'slick' | 'water' | 'slime' | 'lava' | 'ladder' | 'jumppad' | 'teleporter' | 'push' | 'mover';

/** A convex piece of the world: a box, less whatever its cuts remove. */
export interface Brush {
  box: readonly [mins: Triple, maxs: Triple];
  cut?: readonly Cut[];
  kind?: BrushKind;
  /** Where a jump pad aims or a teleporter leads. */
  target?: Triple;
  /** The direction in which a teleporter sends the player out. */
  yaw?: number;
  /** The base velocity that a push gives to a player inside it. */
  velocity?: Triple;
  /** The signed vertical distance to a mover's far stop. The fields below also belong to movers. */
  travel?: number;
  speed?: number;
  wait?: number;
  damage?: number;
  crusher?: boolean;
  trigger?: 'ride' | 'near' | 'loop';
}

export interface Start {
  origin: Triple;
  velocity?: Triple;
  /** Fully ducked, with duck held on the frame before. */
  ducked?: boolean;
  health?: number;
  armor?: number;
  /** The rest of a snapshot: timers, held buttons, missiles and movers, wherever they differ from a fresh start's. */
  state?: State;
}

export type State = { readonly [field: string]: number | boolean | string | Triple | readonly State[] };

export type Button = 'jump' | 'duck' | 'use' | 'walk' | 'sprint' | 'aim' | 'fire';

export const WEAPON_NAMES = ['rocket', 'plasma', 'grenade'] as const;

export type Weapon = (typeof WEAPON_NAMES)[number];

/** What the player does for `frames` frames of `msec` each. Whatever is left out is 0 or false. */
export interface Command {
  frames?: number;
  msec: number;
  /** Degrees: 0 looks along +x and 90 along +y. */
  yaw?: number;
  /** Degrees: positive looks down. */
  pitch?: number;
  forward?: number;
  /** The side move. Positive is right. */
  side?: number;
  up?: number;
  jump?: boolean;
  duck?: boolean;
  use?: boolean;
  walk?: boolean;
  sprint?: boolean;
  aim?: boolean;
  fire?: Weapon | false;
}

export type Settings = Readonly<Record<string, number | boolean | string>>;

/** Everything that a game needs before its first frame. */
export interface Setup {
  /** Overrides of the game's defaults. */
  settings?: Settings;
  world: readonly Brush[];
  start: Start;
}

export interface Run extends Setup {
  version: 1;
  name?: string;
  about?: string;
  game: GameId;
  commands: Command[];
}
