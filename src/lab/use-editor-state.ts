import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../drawing/geometry.ts';
import type { Changes } from '../drawing/registry.ts';
import type { Run } from '../movement/run.ts';
import { pieceAt } from './edit/brushes.ts';
import type { Span } from './edit/commands.ts';
import type { Editor, Tab } from './editor.ts';
import { commitTyping } from './panels/fields.tsx';
import { shortcutOf } from './shortcut.ts';
import { draftInFile } from './store/files.ts';
import type { Workspace } from './store/use-workspace.ts';
import { isDial, withDials } from './tools/dials.ts';
import type { Showing } from './use-showing.ts';
import { withOverlay } from './work.ts';

interface Selected {
  tab: Tab;
  span: Span;
  brush: number | undefined;
}

const CONTROLS = '[data-scene], button, label, input';
const NOTHING_PICKED = { span: [1, Infinity], brush: undefined } as const;

/** Listens for the undo and redo keys, and for a run file dropped on the page. */
function listen({ undo, redo, open }: Workspace): void {
  addEventListener('keydown', (event) => {
    const shortcut = shortcutOf(event);
    const isTyping = (event.target as Element).closest('[data-draft], dialog');
    if (isTyping || !shortcut) return;
    event.preventDefault();
    (shortcut === 'redo' ? redo : undo)();
  });
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(() => draftInFile(file));
  });
}

/** Adds what is selected to the open run, and makes all the edits of one drag in the picture a single step. */
export function useEditorState(workspace: Workspace, { staging: { recording, look }, now, set }: Showing): Editor {
  const { run, other } = workspace.draft;
  const [{ tab, span, brush }, setSelected] = useState<Selected>({ tab: 'input', ...NOTHING_PICKED });
  const drag = useRef<object>();
  const piece = brush !== undefined && brush < run.world.length ? pieceAt(run.world, brush) : undefined;
  const select: Editor['select'] = (changes) => setSelected((old) => ({ ...old, ...changes }));
  const edit: Editor['edit'] = (change, gesture) => workspace.edit(change, gesture ?? drag.current);

  useLayoutEffect(() => select(NOTHING_PICKED), [workspace.opened]);
  useLayoutEffect(() => {
    listen(workspace);
    const press = ({ target }: Event): void => {
      // A press can change the selection before the browser moves the focus, and on a touch screen it may never move it.
      if (target !== document.activeElement && (target as Element).closest(CONTROLS)) commitTyping();
      drag.current = (target as Element).closest('[data-scene]') ? {} : undefined;
    };
    const release = (): void => {
      drag.current = undefined;
      workspace.endGesture();
    };
    addEventListener('pointerdown', press, { capture: true });
    addEventListener('pointerup', release);
    addEventListener('pointercancel', release);
  }, []);

  return {
    run,
    other,
    recording,
    look,
    now,
    tab,
    span: [clamp(span[0], 1, recording.last), clamp(span[1], 1, recording.last)],
    piece,
    edit,
    select,
    overlay(picked: Run | undefined): void {
      workspace.say('');
      workspace.show((work) => withOverlay(work, picked));
    },
    say: workspace.say,
    set: (changes: Changes) =>
      Object.keys(changes).some(isDial) ? edit((old) => withDials(old, piece, changes)) : set(changes),
  };
}
