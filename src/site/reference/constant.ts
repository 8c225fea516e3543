import { brief } from '../../drawing/format.ts';
import { findFigure } from '../../figures/catalogue.ts';
import { gamesOffered } from '../../figures/define.ts';
import type { Game } from '../../movement/game.ts';
import type { GoldSrcGame } from '../../movement/games/goldsrc/facts.ts';
import type { Quake3Game } from '../../movement/games/quake3/facts.ts';
import type { GameId } from '../../movement/run.ts';
import { evaluateAt } from '../evaluations.ts';
import { pathShowing } from './see-it.ts';

/** A game, with the facts that only some engines have. */
type Facts = Game & Partial<Omit<GoldSrcGame & Quake3Game, keyof Game>>;

interface Measure {
  figure: string;
  of: string;
  digits: number;
  /** The slider that the link sets, and the result that it is set to. */
  at?: [slider: string, result: string];
}

/** One quantity in every game. Under a game's id stands a setting whose meaning is that game's alone. */
export interface Constant extends Partial<Record<GameId, string>> {
  label: string;
  unit?: string;
  /** The names of the setting that holds it, in any game that has such a setting. */
  settings?: string[] | ((game: Facts) => string[]);
  /** Gives the quantity for a game that has no such setting. */
  fact?(game: Facts): number | boolean | string | undefined;
  /** What it is called in the code of a game whose console cannot change it. */
  inCode?: string;
  /** Takes the place of settings and facts: a figure's result, in each game that the figure has. */
  measured?: Measure;
}

export interface Cell {
  text: string;
  /** The setting whose default this is. */
  setting?: string;
  /** That setting's name in the game's console. */
  console?: string | undefined;
  /** The figure that measured it. */
  href?: string;
}

function inWords(value: number | boolean | string): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'number' ? brief(value, Math.abs(value) < 1 ? 3 : 2) : value;
}

function settingOf(constant: Constant, game: Game): string | undefined {
  const { settings = [], [game.id]: own } = constant;
  if (own && !(own in game.defaults)) throw new Error(`${game.name} has no setting "${own}".`);
  const names = typeof settings === 'function' ? settings(game) : settings;
  return own ?? names.find((name) => name in game.defaults && !game.settingFacts[name]?.unused);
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

/** A game's cell in the table. It is undefined if the game has no such quantity or the core leaves it out. */
export function cellOf(constant: Constant, game: Game): Cell | undefined {
  if (constant.measured) return measure(constant.measured, game);
  const setting = settingOf(constant, game);
  const value = setting ? game.defaults[setting] : constant.fact?.(game);
  if (value === undefined) return undefined;
  return { text: inWords(value), ...(setting && { setting, console: game.settingFacts[setting]?.console }) };
}
