import { gamesOffered } from '../../figures/define.ts';
import { gamesShown } from '../../figures/evaluate.tsx';
import { controlledGame, followedTweaks } from '../../figures/follow.ts';
import { settingsOf } from '../../figures/state.ts';
import type { Game } from '../../movement/game.ts';
import { settingsOf as gameSettings } from '../../movement/settings.ts';
import { type MyGame, rateInWords } from '../../my-game/my-game.ts';
import type { LiveFigure } from '../hooks/use-figure.ts';
import type { Place } from '../links/address.ts';
import { inWords } from '../links/read-value.ts';

type Subject = Pick<LiveFigure, 'evaluation' | 'reader' | 'followed' | 'origin' | 'pickedGame'>;

/** What a figure says about the game that it shows. Each part is there only while it is needed. */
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

function warningOf({ evaluation, reader: { mine } }: Subject): string | undefined {
  const { notCs2, restsOn = [] } = evaluation.figure;
  const games = gamesShown(evaluation);
  const sentences = games.flatMap(({ name, checked }) => {
    const unsure = restsOn.filter((rule) => checked.unsure?.includes(rule));
    return unsure.length > 0 ? `Not exact: ${name}’s rules for ${listed(unsure)} are inferred.` : [];
  });
  if (notCs2 && mine?.standsInFor === 'CS2' && games.includes(mine.game))
    sentences.unshift(`Not CS2: this result is ${mine.game.name}’s.`);
  return sentences.join(' ') || undefined;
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

/** It is judged by the run on show, since a figure may have no control for a setting, or too short a range. */
function showingMine({ evaluation }: Subject, { game, msec, settings, standsInFor }: MyGame): string {
  const { recording, compared = [] } = evaluation.outcome;
  const runs = [recording, ...compared].map(({ run }) => run).filter((run) => run.game === game.id);
  const shownMsec = runs[0]?.commands.at(-1)?.msec ?? msec;
  const hasRate = runs.some(({ commands }) => commands.some((command) => command.msec === msec));
  const used = gameSettings(game, runs[0]?.settings);
  const lacking = Object.keys(settings).filter((name) => used[name] !== settings[name]);
  const named = listed(lacking.map((name) => game.settingFacts[name]?.console ?? name));
  const lacked = lacking.length > MOST_SETTINGS_NAMED ? 'some of your settings' : `your ${named}`;
  const rate = rateInWords(game, hasRate ? msec : shownMsec);
  const standIn =
    standsInFor && !(standsInFor === 'CS2' && evaluation.figure.notCs2) ? ` (closest to ${standsInFor})` : '';
  const server = lacking.length > 0 ? `, without ${lacked}` : ', with your settings';
  return `${game.name} at ${rate}${standIn}${Object.keys(settings).length > 0 ? server : ''}.`;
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

  let showing: string | undefined;
  if (mine && !hasMine) showing = `${names}: this figure has no ${mine.standsInFor ?? mine.game.name}.`;
  else if (showsMine) showing = games.length === 1 ? showingMine(subject, mine) : `${mine.game.name} and other games.`;
  else if (mine) showing = `${names}.`;

  const theirs = Object.entries(followedTweaks(figure, reader));
  return {
    warning: warningOf(subject),
    showing,
    // A phrase that sets another game has said so itself.
    example: place === 'article' && (origin !== 'text' || pickedGame) ? exampleOf(subject) : undefined,
    offersMine: Boolean(hasMine) && origin !== 'page' && theirs.some(([name, setting]) => settings[name] !== setting),
    offersChoice: picked ? controlledGame(figure, settings) : undefined,
  };
}
