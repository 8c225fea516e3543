import type { Work } from '../work.ts';
import { claim, claimedIds } from './claims.ts';
import { type Draft, deleteDraft, type Listing, listDrafts, listingOf, loadDraft, newId, summaryOf } from './drafts.ts';
import { markStored, unsaved } from './use-autosave.ts';

/** This many unlisted runs outlive their pages, for the Back button and for restored tabs. */
const MOST_UNLISTED = 10;

/** Copies work under a new id. The copy is listed once the reader changes it. */
export function copyOf({ run, look, frame, other, marks }: Work): Draft {
  return { id: newId(), unlisted: true, run, look, frame, other, marks };
}

/** Gives the stored run itself, or a copy if another tab has it open. */
export async function reopen(listing: Listing): Promise<Draft> {
  const waiting = unsaved.get(listing.id);
  if (waiting) return waiting;
  const isFree = await claim(listing.id);
  const draft = await loadDraft(listing);
  return isFree ? markStored(draft) : copyOf(draft);
}

/** A link is listed once, however often it is opened, until the reader changes what it opened. */
export async function draftOfLink(work: Work, link: string): Promise<Draft> {
  const listing = (await listDrafts().catch(() => [])).find((each) => each.link === link);
  if (!listing) return { ...work, id: newId(), link };
  return (await claim(listing.id)) ? { ...work, id: listing.id, link } : copyOf(work);
}

export async function deleteOldUnlisted(): Promise<void> {
  const open = await claimedIds();
  const closed = (await listDrafts()).filter(({ id, unlisted }) => unlisted && !open.includes(id));
  await Promise.all(closed.slice(MOST_UNLISTED).map(({ id }) => deleteDraft(id)));
}

export interface Library {
  /** `inUse` says why a run cannot be deleted now. */
  listings: (Listing & { inUse: string | undefined })[];
  unreadable: boolean;
}

async function summarised(listing: Listing): Promise<Listing> {
  return { ...listing, summary: listing.summary ?? (await loadDraft(listing).then(summaryOf, () => '')) };
}

/** The reader's runs, with those that the browser has refused to store, which last as long as the page. */
export async function readLibrary(): Promise<Library> {
  const [stored, open] = await Promise.all([listDrafts().catch(() => undefined), claimedIds().catch(() => undefined)]);
  const all = [...[...unsaved.values()].map(listingOf), ...(stored ?? []).filter(({ id }) => !unsaved.has(id))];
  const listed = await Promise.all(all.filter(({ unlisted }) => !unlisted).map(summarised));
  const inUse = (id: string): string | undefined =>
    unsaved.has(id) ? 'Not stored yet' : open?.includes(id) ? 'Open in another tab' : undefined;
  return {
    listings: listed.map((listing) => ({ ...listing, inUse: inUse(listing.id) })),
    unreadable: !stored,
  };
}
