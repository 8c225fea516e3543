import { greatest } from 'd3-array';
import { count, fixed } from '../../drawing/format.ts';
import type { AirFault, AirLedger } from './air-ledger.ts';

export interface Verdict {
  text: string;
  good: boolean;
}

/** Something that cost speed, as a share of what the player would have had without it. */
export interface Cost {
  cause: string;
  share: number;
  verb: 'lost' | 'missed';
}

/** A smaller share is not worth a remark. */
const NEGLIGIBLE = 0.01;

const AIR_CAUSES: Record<AirFault, (frames: string) => string> = {
  'no-strafe': (frames) => `No side key for ${frames}`,
  'slow-turn': (frames) => `Turned too slowly for ${frames}`,
  'fast-turn': (frames) => `Turned too fast for ${frames}`,
  collision: () => 'Ran into something',
};

export function airCosts({ missed, frames }: AirLedger, landingSpeed: number): Cost[] {
  return (Object.keys(AIR_CAUSES) as AirFault[]).map((fault) => {
    // Strafing is judged as though nothing had been hit: against a speed of 0, any gain would be everything.
    const had = landingSpeed ** 2 + (fault === 'collision' ? 0 : missed.collision);
    return {
      cause: AIR_CAUSES[fault](count(frames[fault], 'frame')),
      share: missed[fault] > 0 ? 1 - Math.sqrt(had / (had + missed[fault])) : 0,
      verb: fault === 'collision' ? 'lost' : 'missed',
    };
  });
}

/** Names the one thing that cost the most. */
export function verdictOn(costs: Cost[]): Verdict {
  const worst = greatest(costs, ({ share }) => share);
  if (!worst || worst.share < NEGLIGIBLE) return { text: 'Clean: nothing cost you even 1%', good: true };
  return { text: `${worst.cause}: ${fixed(100 * worst.share)}% ${worst.verb}`, good: false };
}
