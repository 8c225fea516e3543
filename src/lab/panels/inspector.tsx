import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { choice } from '../../figures/params.ts';
import { ChoiceControl } from '../../viewer/controls/choice-control.tsx';
import type { Editor, Tab } from '../editor.ts';
import { InputPanel } from './input-panel.tsx';
import { PicturePanel } from './picture-panel.tsx';
import { SettingsPanel } from './settings-panel.tsx';
import { StartPanel } from './start-panel.tsx';
import { WorldPanel } from './world-panel.tsx';

const TABS = choice<Tab>({
  label: 'Edit',
  options: { input: 'Input', world: 'World', start: 'Start', settings: 'Settings', picture: 'Picture' },
});
const PANELS = {
  input: InputPanel,
  world: WorldPanel,
  start: StartPanel,
  settings: SettingsPanel,
  picture: PicturePanel,
};

export function Inspector({ editor }: { editor: Editor }): VNode {
  const Panel = PANELS[editor.tab];
  const host = useRef<HTMLDivElement>(null);
  const isSheet = (): boolean => !!host.current && getComputedStyle(host.current).position === 'sticky';

  /** On a phone, brings what the panel edits to just above it: the view for a sheet, and the timeline for the input. */
  function pick(tab: string): void {
    const wasSheet = isSheet();
    editor.select({ tab: tab as Tab });
    requestAnimationFrame(() => {
      if (isSheet()) document.querySelector('#lab .scene')?.scrollIntoView();
      else if (wasSheet) host.current?.firstElementChild?.scrollIntoView({ block: 'center' });
    });
  }

  return (
    <div class="inspector" data-tab={editor.tab} ref={host}>
      <ChoiceControl id="lab-tab" name="tab" param={TABS} value={editor.tab} onPick={pick} />
      <div class="panel" key={editor.tab}>
        <Panel editor={editor} />
      </div>
    </div>
  );
}
