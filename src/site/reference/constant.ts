import { brief } from '../../drawing/format.ts';
import { findFigure } from '../../figures/catalogue.ts';
import { gamesOffered } from '../../figures/define.ts';
import type { GameFacts } from '../../movement/facts.ts';
import type { Game } from '../../movement/game.ts';
import type { GoldSrcGame } from '../../movement/games/goldsrc/facts.ts';
import { cpm, cs16, halfLife, vq3 } from '../../movement/games/index.ts';
import type { Quake3Game } from '../../movement/games/quake3/facts.ts';
import type { GameId } from '../../movement/run.ts';
import { evaluateAt } from '../evaluations.ts';
import { pathShowing } from './see-it.ts';

/** The name of one of the game's settings, a number from its facts, or a way to work one out. */
type Entry<Facts> = string | number | ((game: Facts) => number | boolean | undefined);

export interface Measure {
  figure: string;
  of: string;
  digits: number;
  /** The slider that the link sets, and the result that it is set to. */
  at?: [slider: string, result: string];
}

/** One quantity in every game. A game takes its own entry, else its engine's, else `all`. */
export interface Constant extends Partial<Record<GameId, Entry<GameFacts>>> {
  label: string;
  unit?: string;
  /** What the quantity is called in the consoles of Valve's games and Washoi, and in Quake III's console or code. */
  cvars?: string[];
  all?: Entry<GameFacts>;
  goldsrc?: Entry<GoldSrcGame>;
  quake3?: Entry<Quake3Game>;
  /** Takes the place of entries: a figure's result, in each game that the figure has. */
  measured?: Measure;
}

export interface Cell {
  text: string;
  /** The setting whose default this is. */
  setting?: string;
  /** The figure that measured it. */
  href?: string;
}

function inWords(value: number | boolean | string): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'number' ? brief(value, Math.abs(value) < 1 ? 3 : 2) : value;
}

function read<Facts extends GameFacts>(entry: Entry<Facts> | undefined, game: Facts): Cell | undefined {
  const setting = typeof entry === 'string' ? entry : undefined;
  const given = typeof entry === 'function' ? entry(game) : entry;
  const value = setting ? game.defaults[setting] : given;
  if (setting && value === undefined) throw new Error(`${game.name} has no setting "${setting}".`);
  return value === undefined ? undefined : { text: inWords(value), ...(setting && { setting }) };
}

function measure({ figure: id, of, digits, at }: Measure, game: Game): Cell | undefined {
  const figure = findFigure(id);
  if (!gamesOffered(figure).some((offered) => offered.id === game.id)) return undefined;
  const { results } = evaluateAt(figure, { game: game.id }).outcome;
  const result = Number(results[of]);
  if (!Number.isFinite(result)) throw new Error(`Figure "${id}" gives no number for "${of}" in ${game.name}.`);
  const set = { game: game.id, ...(at && { [at[0]]: Number(Number(results[at[1]]).toFixed(2)) }) };
  return { text: brief(result, digits), href: pathShowing({ figure: id, set }) };
}

/** Nothing, if the game has no such quantity or the core leaves it out. */
export function cellOf(constant: Constant, game: Game): Cell | undefined {
  if (constant.measured) return measure(constant.measured, game);
  const goldsrc = [halfLife, cs16].find(({ id }) => id === game.id);
  const quake3 = [vq3, cpm].find(({ id }) => id === game.id);
  return (
    read(constant[game.id], game) ??
    (goldsrc && read(constant.goldsrc, goldsrc)) ??
    (quake3 && read(constant.quake3, quake3)) ??
    read(constant.all, game)
  );
}
