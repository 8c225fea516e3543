import type { VNode } from 'preact';
import { choice } from '../../figures/params.ts';
import { ChoiceControl } from '../../viewer/controls/choice-control.tsx';
import type { Editor, Tab } from '../editor.ts';
import { GamePanel } from './game-panel.tsx';
import { InputPanel } from './input-panel.tsx';
import { PicturePanel } from './picture-panel.tsx';
import { StartPanel } from './start-panel.tsx';
import { WorldPanel } from './world-panel.tsx';

const TABS = choice<Tab>({
  label: 'Edit',
  options: { input: 'Input', world: 'World', start: 'Start', game: 'Settings', picture: 'Picture' },
});
const PANELS = { input: InputPanel, world: WorldPanel, start: StartPanel, game: GamePanel, picture: PicturePanel };

export function Inspector({ editor }: { editor: Editor }): VNode {
  const Panel = PANELS[editor.tab];
  return (
    <div class="inspector">
      <ChoiceControl
        id="lab-tab"
        name="tab"
        param={TABS}
        value={editor.tab}
        onPick={(tab) => editor.select({ tab: tab as Tab })}
      />
      <div class="panel">
        <Panel editor={editor} />
      </div>
    </div>
  );
}
