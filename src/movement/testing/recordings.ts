import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { GameId, Run } from '../run.ts';

export interface Recording extends Run {
  name: string;
  expected: { columns: string[]; rows: number[][] };
}

/** What the game's own code did, from `recordings/`. Bundled code has moved, so it must give the project's `root`. */
export function recordingsOf(game: GameId, root: URL = new URL('../../../', import.meta.url)): Recording[] {
  return recordingsIn(new URL(`recordings/${game}/`, root));
}

export function recordingsIn(folder: URL): Recording[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder).map((file) => JSON.parse(readFileSync(new URL(file, folder), 'utf8')));
}
