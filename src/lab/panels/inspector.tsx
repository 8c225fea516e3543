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
  const coversTimeline = (): boolean => !!host.current && getComputedStyle(host.current).position === 'sticky';

  /** On a phone, this scrolls whatever the panel edits to just above it: the timeline for Input, and otherwise the view. */
  function pick(tab: string): void {
    const didCover = coversTimeline();
    editor.select({ tab: tab as Tab });
    requestAnimationFrame(() => {
      if (coversTimeline()) document.querySelector('#lab .scene')?.scrollIntoView();
      else if (didCover) host.current?.firstElementChild?.scrollIntoView({ block: 'center' });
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
