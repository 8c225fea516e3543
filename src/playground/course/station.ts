import type { Tone } from '../../drawing/palette.ts';
import type { GameFacts } from '../../movement/facts.ts';
import type { Brush, GameId, Triple } from '../../movement/run.ts';
import type { Lettering } from '../../three-d/lettering.ts';
import type { Rig } from './rig.ts';

export type Span = readonly [from: number, to: number];

export interface Piece {
  brush: Brush;
  tone: Tone;
  /** Paint and trim, which no game collides with. */
  trim?: boolean;
}

/** One lane of the course. It runs along +x, and is laid out about y = 0. */
export interface Station {
  id: string;
  title: string;
  /** What to try, and how. */
  task: string;
  tone: Tone;
  /** The articles that send their readers here, each with its game. */
  articles: Readonly<Record<string, GameId>>;
  /** Whether a game has the rules that it needs, beyond knowing every kind of its brushes. */
  worksIn?(game: GameFacts): boolean;
  /** What any other game has instead, as in "no ladders here". */
  lack?: string;
  /** Where the feet start. */
  spawn: Triple;
  /** The camera's place and aim while nobody plays. */
  overview: readonly [from: Triple, to: Triple];
  /** Where its sign stands, if not in the usual place. */
  sign?: Triple;
  pieces: readonly Piece[];
  marks: readonly Lettering[];
  /** The part of the floor that it replaces. */
  hole?: readonly [x: Span, y: Span];
  demonstrate(rig: Rig): void;
}

export const LANE_WIDTH = 896;

export function piece(x: Span, y: Span, z: Span, tone: Tone, more: Omit<Brush, 'box'> = {}): Piece {
  const box: Brush['box'] = [
    [x[0], y[0], z[0]],
    [x[1], y[1], z[1]],
  ];
  return { brush: { box, ...more }, tone };
}

export function trim(x: Span, y: Span, z: Span, tone: Tone): Piece {
  return { ...piece(x, y, z, tone), trim: true };
}

export function around(middle: number, width: number): Span {
  return [middle - width / 2, middle + width / 2];
}

/** A block with its height written on the side that faces the start. */
export function measuredBlock(x: Span, y: Span, height: number, tone: Tone): Pick<Station, 'pieces' | 'marks'> {
  const size = Math.min(40, height * 0.8);
  return {
    pieces: [piece(x, y, [0, height], tone)],
    marks: [{ text: String(height), at: [x[0], (y[0] + y[1]) / 2, height - Math.min(height / 2, size)], size }],
  };
}

export function together(...parts: Partial<Pick<Station, 'pieces' | 'marks'>>[]): Pick<Station, 'pieces' | 'marks'> {
  return { pieces: parts.flatMap(({ pieces = [] }) => pieces), marks: parts.flatMap(({ marks = [] }) => marks) };
}
