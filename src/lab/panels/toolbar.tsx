import type { VNode } from 'preact';
import type { GameId } from '../../movement/run.ts';
import { inGame } from '../edit/game.ts';
import { baseOf } from '../edit/history.ts';
import { GAME_NAMES } from '../picture/look.ts';
import { LONGEST } from '../picture/words.ts';
import { saveRun } from '../store/files.ts';
import type { Desk } from '../store/use-desk.ts';
import { Button, Menu } from './fields.tsx';
import { OpenMenu } from './open-menu.tsx';

export function Toolbar({ desk, onShare }: { desk: Desk; onShare(): void }): VNode {
  const { past, present, future } = desk.history;

  /** Arrow keys pick each game on the way. As one gesture, those leave nothing out of the game that they end on. */
  function switchTo(game: GameId): void {
    const { run, lost } = inGame(baseOf(desk.history, 'game').run, game);
    desk.edit(() => run, 'game');
    if (lost.length > 0)
      desk.say(`Left out, as ${GAME_NAMES[game]} has no rules for them: ${lost.join(', ')}. Undo brings them back.`);
  }

  return (
    <div class="toolbar">
      <input
        type="text"
        class="title"
        aria-label="Title"
        placeholder="Give your run a title"
        maxLength={LONGEST.title}
        value={present.run.name ?? ''}
        onInput={({ currentTarget: { value } }) => desk.edit((run) => ({ ...run, name: value }), 'title')}
      />
      <Menu
        label="Game"
        options={Object.entries(GAME_NAMES) as [GameId, string][]}
        value={present.run.game}
        onSet={switchTo}
      />
      <Button label="Undo" disabled={past.length === 0} onClick={desk.undo} />
      <Button label="Redo" disabled={future.length === 0} onClick={desk.redo} />
      <OpenMenu desk={desk} />
      <Button label="Save file" onClick={() => saveRun(present.run)} />
      <button type="button" class="primary" onClick={onShare}>
        Share
      </button>
    </div>
  );
}
