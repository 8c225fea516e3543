import { checkRun } from '../../movement/index.ts';
import { titleOf } from '../picture/words.ts';
import type { Work } from '../work.ts';

/** Work, and the name that the browser keeps it under. */
export interface Draft extends Work {
  id: string;
}

export interface Listing {
  id: string;
  title: string;
  savedAt: number;
}

// What readers have stored must open in every later release: a new shape needs a new version, and a reader for this one.
const FORMAT_VERSION = 1;
const STORES = ['listings', 'works'];

function answer<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let database: Promise<IDBDatabase> | undefined;

/** IndexedDB, because a long run is more than localStorage holds. */
async function transaction(mode: IDBTransactionMode): Promise<IDBTransaction> {
  if (!database) {
    const request = indexedDB.open('wishdir-lab', 1);
    request.onupgradeneeded = () => {
      for (const name of STORES) request.result.createObjectStore(name);
    };
    database = answer(request);
  }
  return (await database).transaction(STORES, mode);
}

export async function saveDraft({ id, ...work }: Draft): Promise<void> {
  const writing = await transaction('readwrite');
  writing.objectStore('works').put(JSON.stringify({ version: FORMAT_VERSION, ...work }), id);
  writing.objectStore('listings').put({ id, title: titleOf(work.run), savedAt: Date.now() } satisfies Listing, id);
  // Without this, leaving the page would abort the write.
  writing.commit();
  await new Promise((resolve, reject) => {
    writing.oncomplete = resolve;
    writing.onabort = () => reject(writing.error);
  });
}

/** The latest first. */
export async function listDrafts(): Promise<Listing[]> {
  const listings: Listing[] = await answer((await transaction('readonly')).objectStore('listings').getAll());
  return listings.sort((a, b) => b.savedAt - a.savedAt);
}

export async function loadDraft(id: string): Promise<Draft> {
  const { version, run, look, frame } = JSON.parse(
    await answer((await transaction('readonly')).objectStore('works').get(id)),
  );
  if (version !== FORMAT_VERSION)
    throw new Error('That run was stored by a later release of Wishdir. Reload the page.');
  return { id, run: checkRun(run).run, look, frame };
}

/** Where work goes that is not the reader's own until it is edited, such as a template. It is not listed. */
export const SCRATCH = 'scratch';

/** A first edit is stored under a name of its own, so that no tab ever writes over another's work. */
export function ownId(id?: string): string {
  return id?.startsWith('own-') ? id : `own-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
}
