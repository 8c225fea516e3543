import type { Game } from '../../movement/game.ts';
import { gameById, halfLife } from '../../movement/games/index.ts';
import type { Brush, GameId } from '../../movement/run.ts';
import type { MyGame } from '../../my-game/my-game.ts';
import { boxes, drop, parkour, rockets, surf, tunnels } from './height-stations.ts';
import { ladder, lift, pad, pool, teleporter } from './map-stations.ts';
import { circle, longjump, runway, stairs } from './speed-stations.ts';
import type { Station } from './station.ts';
import { backHop, rocketJump } from './trick-stations.ts';

/** The stations stand from left to right, as the player faces them. Links name their ids, so none may change. */
export const STATIONS: readonly Station[] = [
  surf,
  tunnels,
  boxes,
  circle,
  runway,
  longjump,
  stairs,
  drop,
  parkour,
  rockets,
  pad,
  teleporter,
  ladder,
  pool,
  lift,
  backHop,
  rocketJump,
];

export const FIRST_STATION: Station = runway;

export function hasKind({ brushes }: Game, { kind = 'solid' }: Brush): boolean {
  return brushes.includes(kind);
}

export function hasRules({ pieces, worksIn }: Station, mine: MyGame): boolean {
  return pieces.every(({ brush }) => hasKind(mine.game, brush)) && (worksIn?.(mine) ?? true);
}

/** The game to show a station in when the reader's own has no rules for it: its article's, unless any game will do. */
export function homeGame({ lack, articles }: Station): Game {
  const [id] = Object.values(articles);
  return lack && id ? gameById(id) : halfLife;
}

/** Where an article sends its readers. */
export function stationsOf(article: string): { station: Station; game: GameId }[] {
  return STATIONS.flatMap((station) => {
    const game = station.articles[article];
    return game ? [{ station, game }] : [];
  });
}
