import type { Tone } from '../drawing/palette.ts';
import type { Brush, Setup, Triple } from '../movement/run.ts';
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
  writing(mine: MyGame): (Lettering & { tone?: Tone })[];
}

/** A place as one game has it. */
export interface Visit {
  setup: Setup;
  view: Angles;
  /** The go that can be watched, which is also the ghost's. */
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
  /** It can be played in its `home` and no other. */
  keepsGame?: boolean;
  landscape: Landscape;
  /** The camera's place and aim while nobody plays. */
  overview: readonly [from: Triple, to: Triple];
  /** A player below this height has left the world. */
  abyss: number;
  visit(mine: MyGame): Visit;
  /** Says what a game lacks for it. Empty if it lacks nothing. */
  lacks(mine: MyGame): string;
  /** The place that a player has wandered into, in a world of several. */
  neighbourAt?(point: { x: number; y: number }): Place | undefined;
}
