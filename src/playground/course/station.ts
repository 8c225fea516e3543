import type { Tone } from '../../drawing/palette.ts';
import type { Brush, GameId, Triple } from '../../movement/run.ts';
import type { MyGame } from '../../my-game/my-game.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import type { Lettering } from '../../three-d/lettering.ts';
import type { Piece } from '../place.ts';
import type { Rig } from './rig.ts';

export type Span = readonly [from: number, to: number];

/** One lane of the course. It runs along +x, and is laid out about y = 0. */
export interface Station {
  id: string;
  title: string;
  /** What to try, and how, in a game that has its rules. `target` is the one that the demonstration reached. */
  task(mine: MyGame, target: number): string;
  tone: Tone;
  /** The articles that send their readers here, each with its game. */
  articles: Readonly<Record<string, GameId>>;
  /** Whether a game has the rules that the station needs, beyond knowing every kind of its brushes. */
  worksIn?(mine: MyGame): boolean;
  /** The words that tell other games what they lack, as in "no ladders here". */
  lack?: string;
  /** Where the feet start. */
  spawn: Triple;
  /** Where they start for one of the `targets`, if that differs. */
  spawnFor?(target: number): Triple;
  /** The camera's place and aim while nobody plays. */
  overview: readonly [from: Triple, to: Triple];
  /** Where its sign stands, if not in the usual place. */
  sign?: Triple;
  pieces: readonly Piece[];
  marks: readonly Lettering[];
  /** The part of the floor that the station replaces. */
  hole?: readonly [x: Span, y: Span];
  /** Numbers of the station's own, such as gaps. The demonstration is of the first that it reaches. */
  targets?: readonly number[];
  demonstrate(rig: Rig, target: number): void;
  /** Whether a run succeeded. A server's settings can make it fail, and a failure is never shown as a demonstration. */
  reached?(recording: Recording, target: number): boolean;
}

export const LANE_WIDTH = 896;

/** Washoi leaves a player anywhere in its ground layer, which is two units deep. */
export function endsOn(recording: Recording, height: number): boolean {
  const { onGround, feet } = frameAt(recording, Infinity);
  return onGround && Math.abs(feet - height) < 3;
}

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
