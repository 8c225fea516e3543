import type { ComponentChildren } from 'preact';
import type { Box } from '../drawing/geometry.ts';
import type { Headline } from '../drawing/headline.tsx';
import type { Shape } from '../drawing/picture.tsx';
import type { GameFacts } from '../movement/facts.ts';
import type { Game } from '../movement/game.ts';
import type { Recording } from '../recording/recording.ts';
import { forGame, type Params, type Slider, type Values } from './params.ts';
import type { Table } from './table.ts';

export type Results = Record<string, number | string | boolean>;

/** The least that `compute` returns. It may add whatever `draw` needs. */
export interface Outcome {
  /** The run on show. */
  recording: Recording;
  /** Each game's run, where the games on show run at different rates. An exported picture names them all. */
  compared?: Recording[];
  /** The frame that best makes the point, shown until the reader picks another. With it, a figure runs over time. */
  focus?: number;
  /** Named results, for the prose to quote and tests to assert. */
  results: Results;
  headline: Headline;
}

export interface Layout {
  /** All the room there is to draw in. */
  box: Box;
  narrow: boolean;
  /** The frame on show. */
  now: number;
}

/** Work too heavy for a drag, such as a map. It runs at build time, and in a worker after a change. */
export interface Sweep<P extends Params, Swept, Used extends keyof P = keyof P> {
  /** The sweep starts again only when one of these parameters changes. */
  uses: readonly Used[];
  /** Yields the share done every few milliseconds. The result must survive JSON, as the page carries it. */
  run(values: Pick<Values<P>, Used>): Generator<number, Swept>;
}

export interface Definition<P extends Params, Data extends Outcome, Swept, Used extends keyof P> {
  /** The title, which states the figure's point. */
  title: string;
  caption: string;
  /** The main slider comes first. */
  params: P;
  /** The games that a figure without a `game` switch shows. */
  games?: readonly Game[];
  /** The games that it runs beside the one that its switch is on. */
  comparesWith?: readonly Game[];
  /** Games that it does not run, but in which the picture would be the same. Their players are told so. */
  sameIn?: readonly GameFacts[];
  /** Its result in CS:GO does not hold in CS2, as with hopping, stamina and tick rates. A CS2 player is told so. */
  notCs2?: boolean;
  /** Entries of a game's `checked.unsure` that its result depends on. In that game, every reader is told. */
  restsOn?: readonly string[];
  /** For a reader whose frames have one of these lengths, at which the defaults fail: settings that show the trick. */
  atFrameLength?: Readonly<Record<number, Readonly<Record<string, number>>>>;
  /** The scene's height in pixels, for a width of 760 and of 340. */
  height: Record<Shape, number>;
  /** The figure draws a `Space`, so readers are offered three.js. */
  spatial?: boolean;
  sweep?: Sweep<P, Swept, Used>;
  /** While a sweep is under way, `swept` is still the one for earlier values. */
  compute(values: Values<P>, swept: Swept): Data;
  draw(data: Data, layout: Layout, values: Values<P>): ComponentChildren;
  /** The frame table. By default it lists the frames of `recording`. */
  table?(data: Data, values: Values<P>): Table;
}

/** A figure as everything but its own file sees it. */
export type AnyDefinition = Definition<Params, Outcome, unknown, string>;

export interface Figure extends AnyDefinition {
  id: string;
  article: string;
}

/** Fixes every per-game value to one game, for a figure that has no game switch. */
function settled(params: Params, game: Game): Params {
  const entries = Object.entries(params as Record<string, Slider>).map(([name, param]) => [
    name,
    {
      ...param,
      default: forGame(param.default, game),
      whole: forGame(param.whole, game),
      limits: forGame(param.limits, game),
      follows: forGame(param.follows, game),
    },
  ]);
  return Object.fromEntries(entries);
}

/** Checks a definition's parts against each other, then forgets their types. */
export function defineFigure<P extends Params, Data extends Outcome, Swept, Used extends keyof P>(
  definition: Definition<P, Data, Swept, Used>,
): AnyDefinition {
  const { params, games: [game] = [], title } = definition;
  if (params['game']) return definition as unknown as AnyDefinition;
  if (!game) throw new Error(`"${title}" needs a game switch or a list of games.`);
  return { ...definition, params: settled(params, game) } as unknown as AnyDefinition;
}

/** Every game that a figure can show. */
export function gamesOffered({ params: { game }, games = [] }: AnyDefinition): readonly GameFacts[] {
  return game?.kind === 'choice' ? game.options.map(({ value }) => value as GameFacts) : games;
}

/** A figure is named by where it lies: `<article>/<id>.tsx`. */
export function namesOf(path: string): Pick<Figure, 'id' | 'article'> {
  const [article = '', file = ''] = path.split('/').slice(-2);
  return { article, id: file.replace(/\.tsx$/, '') };
}
