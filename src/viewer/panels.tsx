import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ParamControls } from './controls/param-controls.tsx';
import { settingsOutOfView } from './controls/placement.ts';
import type { FrameTable } from './frame-table.tsx';
import type { LiveFigure } from './hooks/use-figure.ts';
import { NotesPanel } from './marks/notes-panel.tsx';

/** The parts of a figure that the More menu shows and hides. */
export type Panel = 'settings' | 'steps' | 'table' | 'notes';

export interface OpenPanels {
  isOpen(panel: Panel): boolean;
  toggle(panel: Panel): void;
}

export function usePanels(): OpenPanels {
  const [open, setOpen] = useState<Partial<Record<Panel, boolean>>>({});
  return {
    isOpen: (panel) => open[panel] ?? false,
    toggle: (panel) => setOpen((old) => ({ ...old, [panel]: !old[panel] })),
  };
}

interface DrawerProps {
  title: string;
  open: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A box under the last line. It takes the focus as it opens, and hands it back to More as it closes. */
function Drawer({ title, open, onClose, children }: DrawerProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!open) return;
    box.current?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [open]);

  function close(): void {
    onClose();
    box.current?.closest('form')?.querySelector<HTMLElement>('.actions > [popovertarget]')?.focus();
  }

  return (
    <div class="drawer" hidden={!open} tabIndex={-1} ref={box}>
      <div>
        {title}
        <button type="button" class="close" aria-label={`Close ${title.toLowerCase()}`} onClick={close}>
          ×
        </button>
      </div>
      {children}
    </div>
  );
}

/** Settings is in the page even while it is closed, because every parameter must have a control there. */
export function Panels({ live, panels: { isOpen, toggle } }: { live: LiveFigure; panels: OpenPanels }): VNode {
  const [table, setTable] = useState<{ FrameTable: typeof FrameTable }>();
  useLayoutEffect(() => {
    if (isOpen('table')) import('./frame-table.tsx').then(setTable, () => live.fail('The frame table'));
  }, [isOpen('table')]);

  return (
    <>
      <Drawer
        title="Settings"
        open={isOpen('settings') && settingsOutOfView(live.evaluation).length > 0}
        onClose={() => toggle('settings')}
      >
        <ParamControls live={live} group="inSettings" />
      </Drawer>
      {isOpen('notes') && (
        <Drawer title="Title and notes" open onClose={() => toggle('notes')}>
          <NotesPanel
            notLoaded={() => live.fail('The form for notes')}
            {...live}
            marks={live.state.marks}
            onChange={(marks) => live.change({ marks })}
          />
        </Drawer>
      )}
      {isOpen('table') && table && (
        <Drawer title="Frame table" open onClose={() => toggle('table')}>
          <table.FrameTable live={live} />
        </Drawer>
      )}
    </>
  );
}
