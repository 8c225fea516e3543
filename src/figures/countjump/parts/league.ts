import { type BlockJump, blockJump, HUMAN } from './block-jump.ts';
import { approachOf, type Plan, TECHNIQUES, type Technique } from './techniques.ts';

export interface Entry {
  technique: Technique;
  takeOff: number;
  distance: number;
  /** How far the hull's front gets past the near block's edge. */
  reach: number;
  capped: boolean;
}

export function entryOf(technique: Technique, { stats, gap, spare, capped }: BlockJump): Entry {
  return { technique, takeOff: stats.prestrafe, distance: stats.distance, reach: gap + spare, capped };
}

export function* sweepLeague({
  deep,
  block,
  ...plan
}: Plan & { deep: boolean; block: number }): Generator<number, Entry[]> {
  const techniques = Object.keys(TECHNIQUES) as Technique[];
  const entries: Entry[] = [];
  for (const technique of techniques) {
    entries.push(entryOf(technique, blockJump(approachOf(technique, plan), HUMAN, block, deep)));
    yield entries.length / techniques.length;
  }
  return entries;
}
