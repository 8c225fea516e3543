import { brief } from '../../drawing/format.ts';
import { clamp } from '../../drawing/geometry.ts';
import { findFigure } from '../../figures/catalogue.ts';
import { type Figure, gamesOffered } from '../../figures/define.ts';
import { fpsOf } from '../../figures/frame-rate.ts';
import { limitsOf } from '../../figures/state.ts';
import { fallDamage, hasFallDamage } from '../../movement/fall-damage.ts';
import type { Game } from '../../movement/game.ts';
import { GAMES } from '../../movement/games/index.ts';
import { boundary, lastThat } from '../../recording/halving.ts';
import { Recorder } from '../../recording/recorder.ts';
import { columnOf } from '../../recording/recording.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { evaluateAt } from '../evaluations.ts';
import type { Cell } from './constant.ts';
import { pathShowing } from './see-it.ts';

/** Every threshold lies below this. */
const SEARCH_LIMIT = 1000;

interface Threshold {
  games: Game[];
  digits: number;
  measure(game: Game, msec: number): number;
  /** The figure that shows it, and the slider to set to it. */
  figure: string;
  slider?: string;
}

function resultOf(figure: string, name: string): Threshold['measure'] {
  return (game, msec) => Number(evaluateAt(findFigure(figure), { game: game.id, msec }).outcome.results[name]);
}

function fastestHop(game: Game, msec: number): number {
  const keeps = (speed: number): boolean =>
    new Recorder(game, { world: [FLOOR], start: resting(game, { speed }) }).step({ msec, jump: true }).speed >
    speed - 0.001;
  return boundary(keeps, 0, SEARCH_LIMIT, 0.01);
}

function longestDucktap(game: Game, msec: number): number {
  const lifts = (hold: number): boolean => {
    const recorder = new Recorder(game, { world: [FLOOR], start: resting(game) });
    recorder.play(hold, { msec, duck: true });
    return !recorder.step({ msec }).onGround;
  };
  return lastThat(lifts, 0, SEARCH_LIMIT);
}

function lowestHurtingFall(game: Game, msec: number): number {
  const isFree = (drop: number): boolean => {
    const recorder = new Recorder(game, { world: [FLOOR], start: resting(game, { floor: drop }) });
    const landing = recorder.play(Infinity, { msec }, ({ onGround }) => onGround);
    return !hasFallDamage(game) || fallDamage(game, columnOf(recorder.recording, landing, 'landingSpeed')) === 0;
  };
  return lastThat(isFree, 0, SEARCH_LIMIT) + 1;
}

/** A game with one frame length only has nothing to compare. */
const WITH_RATES = GAMES.filter(({ frame }) => frame.commonMsec.length > 1);
const CAPPED = WITH_RATES.filter(({ jump }) => jump.cap);
const TAPPING = WITH_RATES.filter(({ duck }) => duck.tapLifts);
const HURT_BY_SPEED = WITH_RATES.filter(({ columns }) => columns.includes('landingSpeed'));

export const THRESHOLDS = {
  jump: { games: WITH_RATES, digits: 2, measure: resultOf('jump-arc', 'height'), figure: 'jump-arc' },
  ledge: { games: WITH_RATES, digits: 0, measure: resultOf('reach', 'duckjump'), figure: 'reach', slider: 'height' },
  cap: { games: CAPPED, digits: 2, measure: fastestHop, figure: 'bhop-cap', slider: 'target' },
  ducktap: { games: TAPPING, digits: 0, measure: longestDucktap, figure: 'ducktap', slider: 'hold' },
  fall: { games: HURT_BY_SPEED, digits: 0, measure: lowestHurtingFall, figure: 'fall-damage', slider: 'drop' },
} satisfies Record<string, Threshold>;

function canShow(figure: Figure, game: Game, sliders: Record<string, number>): boolean {
  if (!gamesOffered(figure).includes(game)) return false;
  return Object.entries(sliders).every(([name, value]) => {
    const param = figure.params[name];
    // A wrong slider name passes here, since making the link reports it.
    return param?.kind !== 'slider' || value === clamp(value, ...limitsOf(param, game));
  });
}

interface RateTable {
  columns: string[];
  rows: { label: string; cells: (Cell | undefined)[] }[];
}

/** A table for the games that run on the player's frames, and one for those that run on the server's ticks. */
export function tablesOf(threshold: Threshold): RateTable[] {
  return [...Map.groupBy(threshold.games, ({ frame }) => frame.rateName)].map(([rateName, games]) => {
    const lengths = [...new Set(games.flatMap(({ frame }) => frame.commonMsec))].sort((a, b) => b - a);
    const cellsOf = (game: Game): (Cell | undefined)[] =>
      lengths.map((msec) => (game.frame.commonMsec.includes(msec) ? cellAt(threshold, game, msec) : undefined));
    return {
      columns: lengths.map((msec) => `${fpsOf(msec, rateName === 'fps')} ${rateName}`),
      rows: games.map((game) => ({ label: game.name, cells: cellsOf(game) })),
    };
  });
}

/** The number, linked to its figure if the figure's sliders reach that far. */
export function cellAt({ measure, digits, figure: id, slider }: Threshold, game: Game, msec: number): Cell {
  const figure = findFigure(id);
  const text = brief(measure(game, msec), digits);
  const sliders = { ...(slider && { [slider]: Number(text) }), ...(msec !== game.frame.usualMsec && { msec }) };
  const set = { game: game.id, ...sliders };
  return canShow(figure, game, sliders) ? { text, href: pathShowing({ figure: id, set }) } : { text };
}
