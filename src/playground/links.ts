import type { Game } from '../movement/game.ts';
import { GAMES } from '../movement/games/index.ts';
import type { GameId } from '../movement/run.ts';
import { withAmpersands } from '../viewer/links/damage.ts';
import { sitePath } from '../viewer/links/paths.ts';
import { fieldsOf, queryOf } from '../viewer/links/query.ts';
import type { Station } from './course/station.ts';
import { FIRST_STATION, homeGame, STATIONS } from './course/stations.ts';

export function playPath({ id }: Station, game: GameId): string {
  return sitePath(`/play/${queryOf(Object.entries({ station: id, game }))}`);
}

/** Where a link leads, and a sentence about anything in it that does not exist. */
export function readLink(href: string): { station: Station; game: Game; problem: string } {
  const fields = fieldsOf(new URL(withAmpersands(href)).search);
  const [stationId, gameId] = ['station', 'game'].map((name) => fields.get(name)?.toLowerCase());
  const station = STATIONS.find(({ id }) => id === stationId) ?? FIRST_STATION;
  const game = GAMES.find(({ id }) => id === gameId) ?? homeGame(station);
  const problems = [
    stationId &&
      stationId !== station.id &&
      `There is no station “${stationId}”, so this is the ${station.title.toLowerCase()}.`,
    gameId && gameId !== game.id && `There is no game “${gameId}”, so this is ${game.name}.`,
  ];
  return { station, game, problem: problems.filter(Boolean).join(' ') };
}
