import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { myGame } from '../../my-game/stored.ts';
import { firstWork } from '../first-run.ts';
import type { Draft } from '../store/drafts.ts';
import { draftInFile } from '../store/files.ts';
import { copyOf, type Library, readLibrary, reopen } from '../store/library.ts';
import { CANNOT_READ, type Workspace } from '../store/use-workspace.ts';
import { TEMPLATES } from '../templates.ts';
import { Button, FileButton } from './fields.tsx';
import { StoredRun } from './stored-run.tsx';

/** This menu opens a file, a template, or any run that this browser has stored. */
export function OpenMenu({ workspace }: { workspace: Workspace }): VNode {
  const [library, setLibrary] = useState<Library>();
  // The build renders this without a reader, so their game waits for the menu's first opening.
  const mine = library && myGame();
  const menu = useRef<HTMLDivElement>(null);

  function open(load: () => Draft | Promise<Draft>): void {
    menu.current?.hidePopover();
    workspace.open(load);
  }

  function list(): void {
    readLibrary().then(setLibrary);
  }

  function row(listing: Library['listings'][number]): VNode {
    const isHere = listing.id === workspace.draft.id;
    return (
      <StoredRun
        key={listing.id}
        listing={listing}
        openIn={isHere ? 'Open here' : listing.inUse}
        onOpen={() => (isHere ? menu.current?.hidePopover() : open(() => reopen(listing)))}
        onRestored={list}
      />
    );
  }

  return (
    <>
      <button type="button" popovertarget="lab-open" onClick={list}>
        Open…
      </button>
      <div id="lab-open" popover="auto" ref={menu}>
        <FileButton label="A run file…" onPick={(file) => open(() => draftInFile(file))} />
        <p>Templates</p>
        {mine && <Button label={`A first jump in ${mine.name}`} onClick={() => open(() => copyOf(firstWork(mine)))} />}
        {Object.entries(TEMPLATES).map(([name, make]) => (
          <Button label={name} onClick={() => open(() => copyOf(make()))} />
        ))}
        <p>Stored in this browser, which may clear them. A saved file is the safe copy.</p>
        {library?.listings.map(row)}
        {library?.unreadable && <Button label={`${CANNOT_READ} Try again`} onClick={list} />}
      </div>
    </>
  );
}
