import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Run } from '../../movement/run.ts';
import type { Editor } from '../editor.ts';
import { LOOK } from '../picture/look.ts';
import { titleOf } from '../picture/words.ts';
import { loadDraft } from '../store/drafts.ts';
import { draftInFile } from '../store/files.ts';
import { type Library, readLibrary } from '../store/library.ts';
import { runInPastedLink } from '../store/link.ts';
import { unsaved } from '../store/use-autosave.ts';
import { Button, FileButton, Group, Menu } from './fields.tsx';

/** Picks a second run to draw over this one: a stored run, a file or a link. */
export function OverlayGroup({ editor: { run, other, look, set, overlay, say } }: { editor: Editor }): VNode {
  const [listings, setListings] = useState<Library['listings']>([]);

  function list(): void {
    readLibrary().then((library) => setListings(library.listings));
  }
  useLayoutEffect(list, [other]);

  function take(loading: Promise<Run>): void {
    loading.then(overlay, (error: Error) => say(`${error.message} The picture is unchanged.`));
  }

  async function storedRun(id: string): Promise<Run> {
    const listing = listings.find((each) => each.id === id) as Library['listings'][number];
    return (unsaved.get(id) ?? (await loadDraft(listing))).run;
  }

  if (other) {
    return (
      <Group name={`Overlay: ${titleOf(other)}`} columns={2}>
        <Menu<string>
          label={LOOK.align.label}
          options={LOOK.align.options.map(({ key, label }) => [key, label])}
          value={look.align}
          onSet={(align) => set({ align })}
        />
        <Button label="Remove the overlay" onClick={() => overlay(undefined)} />
      </Group>
    );
  }
  return (
    <Group name="Overlay another run" columns={2}>
      <div onFocusIn={list}>
        <Menu<string>
          label="A stored run"
          options={[
            ['self', 'This run as it is now'],
            ...listings.map(({ id, title, summary }) => [id, `${title} (${summary})`] as const),
          ]}
          value={undefined}
          onSet={(id) => (id === 'self' ? overlay({ ...run, name: `Before: ${titleOf(run)}` }) : take(storedRun(id)))}
        />
      </div>
      <FileButton label="A file…" onPick={(file) => take(draftInFile(file).then((draft) => draft.run))} />
      <label class="field words twice">
        <span>A link to a run</span>
        <input
          type="text"
          placeholder="Paste it, and press Enter"
          onChange={({ currentTarget: { value } }) => value.trim() && take(runInPastedLink(value))}
        />
      </label>
    </Group>
  );
}
