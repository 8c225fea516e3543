import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameById } from '../../movement/games/index.ts';
import type { GameId } from '../../movement/run.ts';
import { stock } from '../../my-game/my-game.ts';
import { myGame, setMyGame } from '../../my-game/stored.ts';
import { inGame } from '../edit/game.ts';
import { baseOf } from '../edit/history.ts';
import { GAME_NAMES } from '../picture/look.ts';
import { LONGEST } from '../picture/words.ts';
import { saveRun } from '../store/files.ts';
import type { Workspace } from '../store/use-workspace.ts';
import { Button, Menu } from './fields.tsx';
import { OpenMenu } from './open-menu.tsx';

interface ToolbarProps {
  workspace: Workspace;
  canShare: boolean;
  onShare(): void;
}

export function Toolbar({ workspace, canShare, onShare }: ToolbarProps): VNode {
  const { past, present: run, future } = workspace.history;
  const [picked, setPicked] = useState<{ game: GameId; opened: number }>();
  const offersChoice =
    picked?.game === run.game && picked.opened === workspace.opened && myGame()?.game.id !== run.game;

  /** Arrow keys pick each game on the way. They count as one gesture, so nothing is lost to a game that was only passed. */
  function switchTo(game: GameId): void {
    const { run: switched, lost } = inGame(baseOf(workspace.history, 'game'), game);
    workspace.edit(() => switched, 'game');
    setPicked({ game, opened: workspace.opened });
    if (lost.length > 0)
      workspace.say(
        `Left out, as ${GAME_NAMES[game]} has no rules for them: ${lost.join(', ')}. Undo brings them back.`,
      );
  }

  function makeMine(): void {
    setMyGame(stock(gameById(run.game)));
    setPicked(undefined);
    // The button goes away, which would send a keyboard back to the top of the page.
    document.querySelector<HTMLElement>('#lab .toolbar select')?.focus();
  }

  return (
    <>
      <div class="toolbar">
        <input
          type="text"
          class="title"
          aria-label="Title"
          placeholder="Give your run a title"
          maxLength={LONGEST.title}
          value={run.name ?? ''}
          onInput={({ currentTarget: { value } }) => workspace.edit((old) => ({ ...old, name: value }), 'title')}
        />
        <Menu
          label="Game"
          options={Object.entries(GAME_NAMES) as [GameId, string][]}
          value={run.game}
          onSet={switchTo}
        />
        <Button label="Undo" disabled={past.length === 0} onClick={workspace.undo} />
        <Button label="Redo" disabled={future.length === 0} onClick={workspace.redo} />
        <OpenMenu workspace={workspace} />
        <Button label="Save file" onClick={() => saveRun(run)} />
        <button type="button" class="primary" disabled={!canShare} onClick={onShare}>
          Share
        </button>
      </div>
      {offersChoice && (
        <p class="offer">
          <Button label={`Make ${GAME_NAMES[run.game]} my game`} onClick={makeMine} />
        </p>
      )}
    </>
  );
}
