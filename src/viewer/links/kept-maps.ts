import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { GameMap } from '../../maps/index.ts';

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

/** Keeps a map in this browser under its checksum, for `playMapPath`. It resolves to false if the browser refuses. */
export function keepMap(name: string, { bytes, checksum }: GameMap): Promise<boolean> {
  return withStore(async (database) => {
    await database.put('maps', { name, bytes, keptAt: Date.now() }, checksum);
    const oldestFirst = await database.getAllKeysFromIndex('maps', 'keptAt');
    for (const old of oldestFirst.slice(0, -MOST_KEPT)) await database.delete('maps', old);
    return true;
  }).catch(() => false);
}
