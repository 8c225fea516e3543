import type { Game } from '../movement/game.ts';
import type { Settings } from '../movement/run.ts';

/** A game as one reader plays it: on their server, at their rate. */
export interface MyGame {
  game: Game;
  /** The name under which the reader chose it, such as "CS:GO, 64 tick (closest to CS2)". */
  name: string;
  msec: number;
  /** Only the settings that differ from the game's defaults are kept. */
  settings: Settings;
  /** The reader plays this other game, such as CS2, and `game` is only the nearest that we have. */
  standsInFor?: string;
}

export interface Mouse {
  sensitivity: number;
  dpi: number;
}

/** The mouse of a reader who has not entered theirs. */
export const USUAL_MOUSE: Mouse = { sensitivity: 3, dpi: 800 };
export const MOUSE_RANGES = { sensitivity: [0.01, 100], dpi: [50, 50000] } as const;

/** The longest frame that a choice may have. */
export const LONGEST_MSEC = 100;

/** A game as it comes, for a reader who has made no choice. */
export function stock(game: Game): MyGame {
  return { game, name: game.name, msec: game.frame.usualMsec, settings: {} };
}

/** The usual `m_yaw`: degrees of turn for each count of the mouse, at a sensitivity of 1. */
export const DEGREES_PER_COUNT = 0.022;
const CM_PER_INCH = 2.54;

/** How far the mouse moves on its mat to turn the view by this much. */
export function centimetresFor(degrees: number, { sensitivity, dpi }: Mouse): number {
  return (degrees / (sensitivity * DEGREES_PER_COUNT) / dpi) * CM_PER_INCH;
}

/** A frame length as players name it: "64 tick", "125 fps". */
export function rateInWords({ frame }: Game, msec: number): string {
  return `${Math.floor(1000 / msec + 1e-6)} ${frame.rateName}`;
}
