import { settingField } from '../movement/check/game-shapes.ts';
import type { Game } from '../movement/game.ts';
import { GAMES } from '../movement/games/index.ts';
import type { Settings } from '../movement/run.ts';
import { LONGEST_MSEC, type MyGame, stock } from '../my-game/my-game.ts';
import { isSameGame } from '../my-game/same-game.ts';
import { withAmpersands } from '../viewer/links/damage.ts';
import { sitePath } from '../viewer/links/paths.ts';
import { fieldsOf, queryOf } from '../viewer/links/query.ts';
import { type MapLink, playMapPath } from '../viewer/links/run-paths.ts';
import type { Station } from './course/station.ts';
import { FIRST_STATION, hasRules, homeGame, STATIONS } from './course/stations.ts';

function fieldsFor({ game, msec, settings }: MyGame): [string, string][] {
  const fields = { game: game.id, ...(msec !== game.frame.usualMsec && { msec }), ...settings };
  return Object.entries(fields).map(([name, value]) => [name, String(value)]);
}

/** With a game, the link means the same for everyone. Without one it opens in each reader's own. */
export function playPath(station: string, mine?: MyGame): string {
  return sitePath(`/play/${queryOf([['station', station], ...(mine ? fieldsFor(mine) : [])])}`);
}

/** The spawn point of a kept map, in this game. */
export function spawnPath(map: MapLink, mine: MyGame): string {
  return `${playMapPath(map)}&${new URLSearchParams(fieldsFor(mine))}`;
}

/** Opens in the reader's game if that has the station's rules, and otherwise in the `usual` one. */
export function practicePath({ id }: Station, usual: Game['id']): string {
  return sitePath(`/play/${queryOf(Object.entries({ station: id, usual }))}`);
}

/** A game with one setting, or its `msec`, changed. Undefined if the game does not allow that value. */
export function withSetting(mine: MyGame, name: string, text: string): MyGame | undefined {
  const { game } = mine;
  const number = text.trim() ? Number(text) : NaN;
  const changed = (changes: Partial<MyGame>): MyGame => ({ ...mine, ...changes, name: `${game.name}, custom` });
  if (name === 'msec') {
    const playable = number >= 1 && number <= LONGEST_MSEC && (!game.frame.wholeMsec || Number.isInteger(number));
    return playable ? changed({ msec: number }) : undefined;
  }
  const flag = /^(true|1)$/i.test(text) || (/^(false|0)$/i.test(text) ? false : text);
  const value = { number, boolean: flag }[typeof game.defaults[name] as string] ?? text.toLowerCase();
  if (!settingField(game, name).accepts(value)) return undefined;
  // In a game with classes, the default top speed is a choice too: it overrides the class's own.
  const isDefault = value === game.defaults[name] && !(game.classes && name === 'maxSpeed');
  const { [name]: _, ...others } = mine.settings;
  const settings: Settings = isDefault ? others : { ...others, [name]: value };
  const next = changed({ settings });
  return isSameGame(next, stock(game)) ? stock(game) : next;
}

export interface Link {
  station: Station;
  mine: MyGame;
  /** Whether that game is the link's own, and not the reader's or a default. */
  namesGame: boolean;
  /** The token of the link's run. It is an empty string if the link was made to hold one, and has lost it. */
  token: string | undefined;
  map?: MapLink | undefined;
  /** A sentence that names anything in the link that does not exist. */
  problem: string;
}

/** Where a link leads, for a reader who has `chosen` that game or none. */
export function readLink(href: string, chosen?: MyGame): Link {
  const { search, hash } = new URL(withAmpersands(href));
  // Some redirects escape the "#", which moves the token into the query.
  const [query = '', fragment = ''] = (search + hash).split(/#|%23/);
  const fields = fieldsOf(query);
  const [stationId, gameId, usualId] = ['station', 'game', 'usual'].map((name) => fields.get(name)?.toLowerCase());
  const station = STATIONS.find(({ id }) => id === stationId) ?? FIRST_STATION;
  const [named, usual] = [gameId, usualId].map((wanted) => GAMES.find(({ id }) => id === wanted));
  const own = chosen && (!usual || hasRules(station, chosen)) ? chosen : undefined;
  let mine = named ? stock(named) : (own ?? stock(usual ?? homeGame(station)));
  const problems = [
    stationId &&
      stationId !== station.id &&
      `There is no station “${stationId}”, so this is the ${station.title.toLowerCase()}.`,
    gameId && !named && `There is no game “${gameId}”, so this is ${mine.name}.`,
  ];
  for (const name of named ? ['msec', ...Object.keys(named.defaults)] : []) {
    const text = fields.get(name.toLowerCase());
    const changed = text === undefined ? mine : withSetting(mine, name, text);
    if (changed) mine = changed;
    else problems.push(`${mine.game.name} does not allow “${text}” for ${name}, so that is as usual.`);
  }
  const token = /^\d/.test(fragment) ? fragment : fields.has('run') ? '' : undefined;
  const gone = fields.get('gone')?.match(/\d+/g)?.map(Number) ?? [];
  const map = fields.has('map') ? { checksum: Number(fields.get('map')), gone } : undefined;
  return { station, mine, namesGame: named !== undefined, token, map, problem: problems.filter(Boolean).join(' ') };
}
