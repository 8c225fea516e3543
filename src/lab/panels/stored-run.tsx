import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Draft, deleteDraft, type Listing, loadDraft, newId, saveDraft } from '../store/drafts.ts';
import { Button } from './fields.tsx';

const WHEN = { dateStyle: 'medium', timeStyle: 'medium' } as const;

interface StoredRunProps {
  listing: Listing;
  /** Where the run is open, if it is. Such a run cannot be deleted, as its tab would store it again. */
  openIn: string | undefined;
  onOpen(): void;
  onRestored(): void;
}

/** A row of the list of stored runs. A deleted one can be restored for as long as the list stays open. */
export function StoredRun({ listing, openIn, onOpen, onRestored }: StoredRunProps): VNode {
  const { title, summary, savedAt } = listing;
  const [deleted, setDeleted] = useState<Draft>();
  const [failed, setFailed] = useState(false);

  async function toggle(): Promise<void> {
    setFailed(false);
    if (deleted) return saveDraft({ ...deleted, id: newId() }).then(onRestored);
    const draft = await loadDraft(listing);
    await deleteDraft(draft.id);
    setDeleted(draft);
  }

  const action = deleted ? 'Restore' : 'Delete';
  const status = failed ? 'The browser refused. Try again' : deleted ? 'Deleted' : openIn;
  return (
    <div class="stored">
      <button type="button" disabled={!!deleted} onClick={onOpen}>
        {title} <small>{summary}</small>{' '}
        <small>{[new Date(savedAt).toLocaleString('en-GB', WHEN), status].filter(Boolean).join(' · ')}</small>
      </button>
      {!openIn && (
        <Button label={action} name={`${action} ${title}`} onClick={() => toggle().catch(() => setFailed(true))} />
      )}
    </div>
  );
}
