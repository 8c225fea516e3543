import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Draft, type Listing, listDrafts, loadDraft, SCRATCH } from '../store/drafts.ts';
import { draftInFile } from '../store/files.ts';
import type { Desk } from '../store/use-desk.ts';
import { TEMPLATES } from '../templates.ts';
import { Button } from './fields.tsx';

const WHEN = { dateStyle: 'medium', timeStyle: 'short' } as const;

/** A file, a template, or any run that this browser has stored. */
export function OpenMenu({ desk }: { desk: Desk }): VNode {
  const [stored, setStored] = useState<Listing[]>([]);
  const menu = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);

  function open(load: () => Draft | Promise<Draft>): void {
    menu.current?.hidePopover();
    desk.open(load);
  }

  async function list(): Promise<void> {
    const listings = await listDrafts().catch(() => []);
    setStored(listings.filter(({ id }) => id !== SCRATCH && id !== desk.history.present.id));
  }

  return (
    <>
      <button type="button" popovertarget="lab-open" onClick={list}>
        Open…
      </button>
      <div id="lab-open" popover="auto" ref={menu}>
        <Button label="A run file…" onClick={() => picker.current?.click()} />
        <p>Templates</p>
        {Object.entries(TEMPLATES).map(([name, make]) => (
          <Button label={name} onClick={() => open(() => ({ ...make(), id: SCRATCH }))} />
        ))}
        {stored.length > 0 && <p>Stored in this browser</p>}
        {stored.map(({ id, title, savedAt }) => (
          <button type="button" onClick={() => open(async () => ({ ...(await loadDraft(id)), id: SCRATCH }))}>
            {title} <small>{new Date(savedAt).toLocaleString('en-GB', WHEN)}</small>
          </button>
        ))}
      </div>
      <input
        type="file"
        hidden
        ref={picker}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) open(() => draftInFile(file));
          // So that picking the same file again is a change.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
