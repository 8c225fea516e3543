import type { Game } from '../movement/game.ts';
import { settingsOf as gameSettings } from '../movement/settings.ts';
import type { Mouse, MyGame } from '../my-game/my-game.ts';
import { type AnyDefinition, gamesOffered } from './define.ts';
import { forGame, type Param } from './params.ts';
import { applies, gameOf, type Settings, settingsOf } from './state.ts';

/** What the reader has told the site about themselves. */
export interface Reader {
  mine?: MyGame | undefined;
  mouse: Partial<Mouse>;
}

/** The game whose settings a figure's controls change. A figure that compares several has none. */
export function controlledGame({ params, games = [] }: AnyDefinition, settings: Settings): Game | undefined {
  if (params['game']) return gameOf(params, settings);
  return games.length === 1 ? games[0] : undefined;
}

function settingFor(param: Param, wanted: unknown): number | string | undefined {
  if (param.kind === 'slider') return typeof wanted === 'number' ? wanted : undefined;
  if (param.kind === 'input' || wanted === undefined) return undefined;
  return param.options.find(({ key, value }) => value === wanted || key === String(wanted))?.key;
}

/**
 * What a figure takes from the reader: their game if it has it, whatever its controls follow, the rest as its `server`,
 * and an example that works at their frame length. `own` is what they have set in the figure itself. While that names
 * another game, only their mouse applies.
 */
export function followedTweaks(figure: AnyDefinition, { mine, mouse }: Reader, own: Settings = {}): Settings {
  const { params } = figure;
  const tweaks: Settings =
    mine && params['game'] && gamesOffered(figure).includes(mine.game) ? { game: mine.game.id } : {};
  const settings = settingsOf(params, { ...tweaks, ...own });
  const game = controlledGame(figure, settings);
  const server = mine && mine.game === game && { ...gameSettings(game, mine.settings), msec: mine.msec };
  const wanted: Record<string, unknown> = { ...server, ...mouse };
  const unfollowed = { ...(server && mine.settings) };
  for (const [name, param] of Object.entries(params)) {
    const followed = forGame(param.follows, game as Game) ?? '';
    const setting = settingFor(param, wanted[followed]);
    if (setting !== undefined && applies(params, name, settings)) tweaks[name] = setting;
    delete unfollowed[followed];
  }
  const packed = params['server']?.kind === 'input' && params['server'].pack?.(unfollowed);
  if (packed) tweaks['server'] = packed;
  return { ...tweaks, ...(server && figure.atFrameLength?.[server.msec]) };
}

/** What the game's console calls the setting that a control follows. A switch that it words the other way says so. */
export function consoleName(figure: AnyDefinition, name: string, settings: Settings): string | undefined {
  const game = controlledGame(figure, settings);
  const facts = game?.settingFacts[forGame(figure.params[name]?.follows, game) ?? ''];
  return facts?.inverted ? `${facts.console} ${Number(settings[name] === 'off')}` : facts?.console;
}
