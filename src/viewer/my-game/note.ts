import { gamesOffered } from '../../figures/define.ts';
import { type Evaluation, gamesShown } from '../../figures/evaluate.tsx';
import { controlledGame, followedTweaks } from '../../figures/follow.ts';
import { applies, settingsOf } from '../../figures/state.ts';
import type { GameFacts } from '../../movement/facts.ts';
import type { Game } from '../../movement/game.ts';
import { settingsOf as gameSettings } from '../../movement/settings.ts';
import { type MyGame, rateInWords } from '../../my-game/my-game.ts';
import type { LiveFigure } from '../hooks/use-figure.ts';
import type { Place } from '../links/address.ts';
import { inWords } from '../links/read-value.ts';

type Subject = Pick<LiveFigure, 'evaluation' | 'reader' | 'followed' | 'origin' | 'pickedGame'>;

/** What a figure says about the game that it shows. A phone keeps two lines for it, so each part is brief. */
export interface Note {
  /** The result does not hold in the reader's game, or rests on a rule that was not measured. */
  warning?: string | undefined;
  /** How the picture stands to the reader's game. */
  showing?: string | undefined;
  /** What the text was written for, while the picture shows something else. */
  example?: string | undefined;
  /** The figure could show the reader's game, and a link or a phrase has set something else. */
  offersMine: boolean;
  /** A game that the reader picked here, and might want everywhere. */
  offersChoice?: Game | undefined;
}

const MOST_SETTINGS_NAMED = 2;
const LIST = new Intl.ListFormat('en-GB');

function listed(words: readonly string[]): string {
  return LIST.format(words);
}

function inexactIn({ name, checked }: GameFacts, restsOn: readonly string[] = []): string {
  const unsure = restsOn.filter((rule) => checked.unsure?.includes(rule));
  return unsure.length > 0 ? `Not exact in ${name}: ${listed(unsure)}. ` : '';
}

function exampleOf({ evaluation: { figure, settings }, followed }: Subject): string | undefined {
  const written = settingsOf(figure.params);
  const game = controlledGame(figure, written);
  if (settings['game'] !== written['game']) return game?.name;
  const changed = Object.entries(figure.params)
    .filter(([name]) => name in followed && settings[name] !== written[name])
    .map(([name, param]) =>
      game && param.kind === 'slider' && param.follows === 'msec'
        ? rateInWords(game, Number(written[name]))
        : `${param.label.replace(/^.(?=[a-z])/, (first) => first.toLowerCase())} ${inWords(param, written[name]).toLowerCase()}`,
    );
  return changed.length > MOST_SETTINGS_NAMED ? 'other settings' : listed(changed) || undefined;
}

/**
 * Says whether the figure shows the reader's game. It judges by the run on show, since a figure may have no control for
 * a setting, or too short a range.
 */
function showingMine({ figure, outcome }: Evaluation, mine: MyGame, warned: boolean): string | undefined {
  const { game, msec, settings, standsInFor } = mine;
  const runs = [outcome.recording, ...(outcome.compared ?? [])]
    .map(({ run }) => run)
    .filter((run) => run.game === game.id);
  const hasRate = runs.some(({ commands }) => commands.some((command) => command.msec === msec));
  const used = gameSettings(game, runs[0]?.settings);
  const [lacking, another] = Object.keys(settings).filter((name) => used[name] !== settings[name]);
  // That warning has named the game, and a phone has no room to name it twice.
  if (hasRate && !lacking && inexactIn(game, figure.restsOn)) return undefined;
  let aside = standsInFor && !warned ? ` (closest to ${standsInFor})` : '';
  if (Object.keys(settings).length > 0) aside = ', with your settings';
  if (lacking) aside = `, without ${another ? 'some settings' : (game.settingFacts[lacking]?.console ?? lacking)}`;
  if (lacking === 'class' && !another) aside = `, as a ${used[lacking]}`;
  return `${game.name} at ${rateInWords(game, hasRate ? msec : (runs[0]?.commands.at(-1)?.msec ?? msec))}${aside}.`;
}

export function noteFor(subject: Subject, place: Place): Note {
  const { evaluation, reader, origin, pickedGame } = subject;
  const { figure, settings } = evaluation;
  const { mine } = reader;
  const games = gamesShown(evaluation);
  const names = listed(games.map(({ name }) => name));
  const hasMine = mine && gamesOffered(figure).includes(mine.game);
  const showsMine = mine && games.includes(mine.game);
  const picked = pickedGame && pickedGame === settings['game'] && !showsMine && place !== 'embed';
  const notCs2 = showsMine && figure.notCs2 && mine.standsInFor === 'CS2' ? 'Not CS2. ' : '';
  const warning = notCs2 + games.map((game) => inexactIn(game, figure.restsOn)).join('');

  let showing: string | undefined;
  if (mine && !hasMine)
    showing = `${names}, ${figure.sameIn?.includes(mine.game) ? 'and the same in' : 'not'} ${mine.standsInFor ?? mine.game.name}.`;
  else if (showsMine)
    showing = games.length === 1 ? showingMine(evaluation, mine, warning !== '') : `${mine.game.name} and other games.`;
  else if (mine) showing = `${names}.`;
  // Someone else's setup has no control to show it.
  const { server } = figure.params;
  if (server?.kind === 'input' && !('server' in subject.followed) && applies(figure.params, 'server', settings))
    showing = `${names}, with ${inWords(server, settings['server'])}.`;

  const theirs = Object.entries(followedTweaks(figure, reader));
  return {
    warning: warning.trim() || undefined,
    showing,
    // A phrase that sets another game has said so itself.
    example: place === 'article' && (origin !== 'text' || pickedGame) ? exampleOf(subject) : undefined,
    offersMine: Boolean(hasMine) && origin !== 'page' && theirs.some(([name, setting]) => settings[name] !== setting),
    offersChoice: picked ? controlledGame(figure, settings) : undefined,
  };
}
