import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../drawing/geometry.ts';
import type { Changes } from '../drawing/sheet.ts';
import { pieceAt } from './edit/brushes.ts';
import type { Span } from './edit/commands.ts';
import type { Editor, Tab } from './editor.ts';
import { draftInFile } from './store/files.ts';
import type { Desk } from './store/use-desk.ts';
import { isDial, withDials } from './tools/dials.ts';
import type { Showing } from './use-showing.ts';

interface Selected {
  tab: Tab;
  span: Span;
  brush: number | undefined;
}

const NOTHING_PICKED = { span: [1, Infinity], brush: undefined } as const;

/** Undo and redo by keyboard, and a run file dropped on the page. */
function listen({ undo, redo, open }: Desk): void {
  addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    const isTyping = (event.target as Element).closest('[data-draft], dialog');
    if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo)();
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
export function useEditorState(desk: Desk, { staging: { tape, look }, now, set }: Showing): Editor {
  const { run } = desk.history.present;
  const [{ tab, span, brush }, setSelected] = useState<Selected>({ tab: 'input', ...NOTHING_PICKED });
  const drag = useRef<object>();
  const piece = brush !== undefined && brush < run.world.length ? pieceAt(run.world, brush) : undefined;
  const select: Editor['select'] = (changes) => setSelected((old) => ({ ...old, ...changes }));
  const edit: Editor['edit'] = (change, gesture) => desk.edit(change, gesture ?? drag.current);

  useLayoutEffect(() => select(NOTHING_PICKED), [desk.opened]);
  useLayoutEffect(() => {
    listen(desk);
    const press = ({ target }: Event): void => {
      drag.current = (target as Element).closest('[data-scene]') ? {} : undefined;
    };
    const release = (): void => {
      drag.current = undefined;
      desk.endGesture();
    };
    addEventListener('pointerdown', press, { capture: true });
    addEventListener('pointerup', release);
    addEventListener('pointercancel', release);
  }, []);

  return {
    run,
    tape,
    look,
    now,
    tab,
    span: [clamp(span[0], 1, tape.last), clamp(span[1], 1, tape.last)],
    piece,
    edit,
    select,
    say: desk.say,
    set: (changes: Changes) =>
      Object.keys(changes).some(isDial) ? edit((old) => withDials(old, piece, changes)) : set(changes),
  };
}
