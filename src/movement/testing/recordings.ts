import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { GameId, Run } from '../run.ts';

export interface Recording extends Run {
  name: string;
  expected: { columns: string[]; rows: number[][] };
}

/** What the game's own code did, from `recordings/`. */
export function recordingsOf(game: GameId): Recording[] {
  const folder = new URL(`../../../recordings/${game}/`, import.meta.url);
  if (!existsSync(folder)) return [];
  return readdirSync(folder).map((file) => JSON.parse(readFileSync(new URL(file, folder), 'utf8')));
}
