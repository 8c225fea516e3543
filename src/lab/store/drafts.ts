import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { count } from '../../drawing/format.ts';
import { checkFields } from '../../movement/check/check-run.ts';
import { RunError } from '../../movement/index.ts';
import { countFrames } from '../../movement/replay.ts';
import type { GameId } from '../../movement/run.ts';
import { GAME_NAMES } from '../picture/look.ts';
import { titleOf } from '../picture/words.ts';
import type { Work } from '../work.ts';

/** What identifies a piece of work in the browser's storage. */
interface StorageEntry {
  id: string;
  /** A template or a copy that the reader has not changed is stored only for its tab's next reload. */
  unlisted?: boolean;
  /** Identifies the link that the work came from, until the reader changes it. */
  link?: string | undefined;
}

export interface Draft extends Work, StorageEntry {}

export interface Listing extends StorageEntry {
  title: string;
  savedAt: number;
  /** Runs that the first release stored have no summary. */
  summary?: string;
}

interface Schema extends DBSchema {
  listings: { key: string; value: Listing };
  works: { key: string; value: string };
}

// What readers have stored must open in every later release: a new shape needs a new version, and a reader for this one.
const FORMAT_VERSION = 1;
const STORES = ['listings', 'works'] as const;

let connection: IDBPDatabase<Schema> | undefined;

/** Runs go in IndexedDB, because a long one is more than localStorage holds. */
async function database(): Promise<IDBPDatabase<Schema>> {
  connection ??= await openDB<Schema>('wishdir-lab', 1, {
    upgrade(created): void {
      for (const name of STORES) created.createObjectStore(name);
    },
    terminated(): void {
      connection = undefined;
    },
  });
  return connection;
}

export function newId(): string {
  return `own-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
}

/** Says enough to tell two runs of one title apart. */
export function summaryOf({ run, look, other }: Work): string {
  const games = [run.game, look['overlay']].flatMap((id) => GAME_NAMES[id as GameId] ?? []);
  const settings = Object.entries(run.settings ?? {}).map((entry) => entry.join(' '));
  const frames = count(countFrames(run.commands), 'frame');
  const brushes = `${run.world.length} ${run.world.length === 1 ? 'brush' : 'brushes'}`;
  return [
    [...new Set(games)].join(' against '),
    frames,
    brushes,
    ...(other ? [`with “${titleOf(other)}” overlaid`] : []),
    ...settings.slice(0, 3),
  ].join(' · ');
}

export function listingOf(draft: Draft): Listing {
  const { run, look: _, frame: __, other: ___, marks: ____, ...entry } = draft;
  return { ...entry, title: titleOf(run), summary: summaryOf(draft), savedAt: Date.now() };
}

export async function saveDraft(draft: Draft): Promise<void> {
  const { id, run, look, frame, other, marks } = draft;
  const writing = (await database()).transaction(STORES, 'readwrite');
  const writes = [
    writing.done,
    writing.objectStore('works').put(JSON.stringify({ version: FORMAT_VERSION, run, look, frame, other, marks }), id),
    writing.objectStore('listings').put(listingOf(draft), id),
  ];
  // Without this, leaving the page would abort the write.
  writing.commit();
  await Promise.all(writes);
}

export async function deleteDraft(id: string): Promise<void> {
  const writing = (await database()).transaction(STORES, 'readwrite');
  await Promise.all([writing.done, ...STORES.map((name) => writing.objectStore(name).delete(id))]);
}

/** Lists the stored runs, with the latest first. */
export async function listDrafts(): Promise<Listing[]> {
  return (await (await database()).getAll('listings')).sort((a, b) => b.savedAt - a.savedAt);
}

export async function loadDraft({ title: _, savedAt: __, summary: ___, ...entry }: Listing): Promise<Draft> {
  const text = await (await database()).get('works', entry.id);
  if (!text) throw new RunError('That run has been deleted.');
  const { version, run, look, frame, other, marks } = JSON.parse(text);
  if (version !== FORMAT_VERSION) {
    throw new RunError('That run was stored by a later release of Wishdir. Reload the page.');
  }
  return { ...entry, run: checkFields(run).run, look, frame, marks, other: other && checkFields(other).run };
}
