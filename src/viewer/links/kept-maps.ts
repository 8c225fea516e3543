import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { MapWorld } from '../../maps/index.ts';
import type { Run } from '../../movement/run.ts';
import { runToToken } from '../../runs/token.ts';
import { sitePath } from './paths.ts';

/** A map may have 64 MB, so the browser keeps only the last few. */
const MOST_KEPT = 3;

export interface KeptMap {
  /** The file's name, without its extension. */
  name: string;
  bytes: Uint8Array;
}

interface Schema extends DBSchema {
  maps: { key: number; value: KeptMap & { keptAt: number }; indexes: { keptAt: number } };
}

async function withStore<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>('wishdir-maps', 1, {
    upgrade: (fresh) => void fresh.createObjectStore('maps').createIndex('keptAt', 'keptAt'),
  });
  return use(database).finally(() => database.close());
}

export function keptMap(checksum: number): Promise<KeptMap | undefined> {
  return withStore((database) => database.get('maps', checksum));
}

/**
 * Keeps a map in this browser, and returns the path that plays it: from its spawn point, or from the start of a run in
 * its coordinates. The path holds only the checksum. It rejects if the browser refuses to store the map.
 */
export async function playMapPath(name: string, { map, gone }: MapWorld, run?: Run): Promise<string> {
  await withStore(async (database) => {
    await database.put('maps', { name, bytes: map.bytes, keptAt: Date.now() }, map.checksum);
    const oldestFirst = await database.getAllKeysFromIndex('maps', 'keptAt');
    for (const checksum of oldestFirst.slice(0, -MOST_KEPT)) await database.delete('maps', checksum);
  });
  const query = `?map=${map.checksum}${gone.length > 0 ? `&gone=${gone.join('-')}` : ''}`;
  return sitePath(`/play/${query}${run ? `&run=1#${await runToToken(run)}` : ''}`);
}
