import { type BlockJump, blockJump } from './block-jump.ts';
import { HUMAN } from './jump-pilot.ts';
import { approachOf, type Plan, TECHNIQUES, type Technique } from './techniques.ts';

export interface Entry {
  technique: Technique;
  takeOff: number;
  distance: number;
  /** How far past the near edge the toe came down. */
  reach: number;
  made: boolean;
  capped: boolean;
}

function entryOf(technique: Technique, { stats, jumpoff, made, capped }: BlockJump): Entry {
  return {
    technique,
    takeOff: stats.prestrafe,
    distance: stats.distance,
    reach: stats.distance - jumpoff,
    made,
    capped,
  };
}

export function* sweepLeague({
  deep,
  block,
  ...plan
}: Plan & { deep: boolean; block: number }): Generator<number, Entry[]> {
  const techniques = Object.keys(TECHNIQUES) as Technique[];
  const entries: Entry[] = [];
  for (const technique of techniques) {
    entries.push(entryOf(technique, blockJump(approachOf(technique, plan), HUMAN, { gap: block, deep })));
    yield entries.length / techniques.length;
  }
  return entries;
}
