import type { Tone } from '../drawing/palette.ts';
import type { GameFacts } from '../movement/facts.ts';
import type { Game } from '../movement/game.ts';
import { GAMES } from '../movement/games/index.ts';
import type { GameId, Settings } from '../movement/run.ts';

/** A value, or a way to get it from the game that the figure's `game` switch is on, or else the first of its `games`. */
export type PerGame<T> = T | ((game: Game) => T);

interface Control {
  label: string;
  /** Kept one step away, under "Settings". */
  inSettings?: boolean;
  /**
   * What it takes from the reader's own game: a setting's name, or 'msec', 'sensitivity' or 'dpi'. A choice takes the
   * option with that value or key.
   */
  follows?: PerGame<string | undefined>;
  /** Whether the control does anything in this game, with these settings. It is hidden while it does not. */
  appliesTo?(game: Game, settings: Readonly<Record<string, number | string>>): boolean;
}

export type Limits = readonly [lowest: number, highest: number];

export interface Slider extends Control {
  kind: 'slider';
  unit: string;
  /** The ends of the track. */
  min: number;
  max: number;
  /** What may be typed or linked, where the game allows more than the track holds. */
  limits?: PerGame<Limits>;
  /** A bound that the other settings put on it. */
  atMost?(settings: Readonly<Record<string, number | string>>): number;
  /** The grid that dragging snaps to. Typed and linked values may lie between its points, unless `whole`. */
  step: number;
  whole?: PerGame<boolean>;
  /** A function also gets the figure's `server` setup, for a default that depends on the player's top speed. */
  default: number | ((game: Game, server?: string) => number);
  tone?: Tone;
  /** The same value in other words, such as "100 fps" for 10 ms. */
  note?(value: number, whole: boolean): string;
  /** Another unit that readers may type the value in, or name in a link, and how to get from it to `unit`. */
  otherUnit?: { name: string; convert(value: number): number };
}

export interface Choice<T = unknown> extends Control {
  kind: 'choice';
  options: { key: string; label: string; value: T }[];
  default: PerGame<string>;
  /** The key that a link's text stands for, where an option has other spellings. */
  keyFor?(text: string): string;
}

/** A value that has no control, and travels in links as one word: input made by hand, or the reader's server setup. */
export interface PackedInput extends Control {
  kind: 'input';
  default: '';
  /** Whether a link's text is whole. */
  accepts(text: string): boolean;
  inWords(text: string): string;
  /** Makes it from those of the reader's settings that no control follows. */
  pack?(settings: Settings): string;
}

export type Param = Slider | Choice | PackedInput;
export type Params = Record<string, Param>;

/** What `compute` and `draw` receive: a number for a slider, and the chosen option's value for a choice. */
export type Values<P extends Params> = {
  [Name in keyof P]: P[Name] extends Choice<infer T> ? T : P[Name] extends PackedInput ? string : number;
};

export function slider(spec: Omit<Slider, 'kind'>): Slider {
  return { kind: 'slider', ...spec };
}

/** `options` maps the keys that links use to the labels that readers see. The first is the default unless one is named. */
export function choice<Key extends string>(
  spec: Control & { options: Record<Key, string>; default?: PerGame<NoInfer<Key>> },
): Choice<Key> {
  const options = Object.entries<string>(spec.options).map(([key, label]) => ({ key, label, value: key as Key }));
  return { kind: 'choice', default: options[0]?.key ?? '', ...spec, options };
}

export function toggle(spec: Control & { default: PerGame<boolean> }): Choice<boolean> {
  const { default: on } = spec;
  const options = [
    { key: 'off', label: 'Off', value: false },
    { key: 'on', label: 'On', value: true },
  ];
  const keyOf = (value: boolean): string => (value ? 'on' : 'off');
  return {
    kind: 'choice',
    ...spec,
    options,
    default: typeof on === 'function' ? (game) => keyOf(on(game)) : keyOf(on),
  };
}

/** Input that the reader made by hand, packed by its figure into at most `longest` lower-case letters and digits. */
export function handInput(label: string, longest: number): PackedInput {
  return {
    kind: 'input',
    label,
    default: '',
    accepts: (text) => text.length <= longest && /^[a-z\d]*$/.test(text),
    inWords: (text) => (text ? 'made by hand' : 'none'),
  };
}

/** The choice of game, which must be named `game`. The first is the default, and the options take the site's order. */
export function gameSwitch<Games extends Game[]>(...games: Games): Choice<Games[number]> {
  const sorted = games.toSorted((a, b) => GAMES.indexOf(a) - GAMES.indexOf(b));
  const options = sorted.map((game) => ({ key: game.id, label: game.name, value: game }));
  return { kind: 'choice', label: 'Game', options, default: games[0]?.id ?? '' };
}

/** An author's choice that differs between games, such as a default speed. A game that is not named gets `usual`. */
export function byGame<T>(choices: Partial<Record<GameId, T>>, usual: T): (game: GameFacts) => T {
  return ({ id }) => choices[id] ?? usual;
}

export function forGame<T extends number | string | boolean | Limits | undefined>(value: PerGame<T>, game: Game): T {
  return typeof value === 'function' ? value(game) : value;
}
