import type { Tone } from '../drawing/palette.ts';
import type { MapLook } from '../maps/look/surfaces.ts';
import type { Game } from '../movement/game.ts';
import type { Brush, Run, Setup, Triple, Weapon } from '../movement/run.ts';
import type { World } from '../movement/world/world.ts';
import type { MyGame } from '../my-game/my-game.ts';
import type { Recording } from '../recording/recording.ts';
import type { Lettering } from '../three-d/lettering.ts';
import type { Angles } from './input/look.ts';

export interface Piece {
  brush: Brush;
  tone: Tone;
  /** Paint and trim, which no game collides with. */
  trim?: boolean;
}

/** What there is to see. Places in one world share one, so that going between them builds nothing. */
export interface Landscape {
  pieces: readonly Piece[];
  map?: MapLook;
  writing(mine: MyGame): (Lettering & { tone?: Tone })[];
}

/** A place as it is set up for one game. */
export interface Visit {
  setup: Setup;
  view: Angles;
  /** The scripted run that the reader can watch, and that the ghost plays. */
  demonstration: Recording | undefined;
  /** What to try, and how. */
  task: string;
}

/** Somewhere to play: a station of the course, a run's world, or anything else with a world and a start. */
export interface Place {
  id: string;
  title: string;
  /** A game in which there is something to watch. */
  home: MyGame;
  /** The place can be played only in its `home` game. */
  keepsGame?: boolean;
  /** The weapon that the player arrives with. */
  weapon?: Weapon | undefined;
  /** Whether a game can be played here at all. Without this, every game can. */
  plays?(game: Game): boolean;
  /** A compiled map, which takes the place of a visit's brushes. */
  world?: World;
  /** The end of a run in that `world` as a run file for the lab, if brushes can stand in for the map. */
  runOf?(recording: Recording): Run | undefined;
  landscape: Landscape;
  /** The camera's place and aim while nobody plays. */
  overview: readonly [from: Triple, to: Triple];
  /** A player below this height has left the world. */
  abyss: number;
  visit(mine: MyGame): Visit;
  /** Says what a game lacks for this place. The text is empty if it lacks nothing. */
  lacks(mine: MyGame): string;
  /** The place that a player has wandered into, in a world of several. */
  neighbourAt?(point: { x: number; y: number }): Place | undefined;
}
