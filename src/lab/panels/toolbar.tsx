import type { VNode } from 'preact';
import type { GameId } from '../../movement/run.ts';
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

  /** Arrow keys pick each game on the way. As one gesture, those leave nothing out of the game that they end on. */
  function switchTo(game: GameId): void {
    const { run: switched, lost } = inGame(baseOf(workspace.history, 'game'), game);
    workspace.edit(() => switched, 'game');
    if (lost.length > 0)
      workspace.say(
        `Left out, as ${GAME_NAMES[game]} has no rules for them: ${lost.join(', ')}. Undo brings them back.`,
      );
  }

  return (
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
      <Menu label="Game" options={Object.entries(GAME_NAMES) as [GameId, string][]} value={run.game} onSet={switchTo} />
      <Button label="Undo" disabled={past.length === 0} onClick={workspace.undo} />
      <Button label="Redo" disabled={future.length === 0} onClick={workspace.redo} />
      <OpenMenu workspace={workspace} />
      <Button label="Save file" onClick={() => saveRun(run)} />
      <button type="button" class="primary" disabled={!canShare} onClick={onShare}>
        Share
      </button>
    </div>
  );
}
