import { greatest } from 'd3-array';
import { count, fixed } from '../../drawing/format.ts';
import type { JumpCap } from '../jump-cap.ts';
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

/** A cost below this share is not worth a remark. */
const NEGLIGIBLE = 0.01;
/** A player below this speed, in units a second, counts as standing still. */
const STANDSTILL_SPEED = 40;
/** Above this share of the cap, more speed would only get the next hop cut. */
const NEAR_CAP = 0.98;

const AIR_CAUSES: Record<AirFault, (frames: string) => string> = {
  'no-strafe': (frames) => `No side key for ${frames}`,
  'slow-turn': (frames) => `Turned too slowly for ${frames}`,
  'fast-turn': (frames) => `Turned too fast for ${frames}`,
  collision: () => 'Ran into something',
};

export function airCosts({ missed, frames }: AirLedger, landingSpeed: number, frameWord: string): Cost[] {
  return (Object.keys(AIR_CAUSES) as AirFault[]).map((fault) => {
    // Strafing is judged as though nothing had been hit: against a speed of 0, any gain would be everything.
    const had = landingSpeed ** 2 + (fault === 'collision' ? 0 : missed.collision);
    return {
      cause: AIR_CAUSES[fault](count(frames[fault], frameWord)),
      share: missed[fault] > 0 ? 1 - Math.sqrt(had / (had + missed[fault])) : 0,
      verb: fault === 'collision' ? 'lost' : 'missed',
    };
  });
}

/** What a flight came to, beyond its costs. */
export interface Landing {
  speed: number;
  /** The greater of the speeds at the flight's two ends. */
  fastest: number;
  /** How far above its start it ended, if that is more than a step. */
  climb: number | undefined;
  strafed: boolean;
  cap: JumpCap | undefined;
  /** What to say of a jump that was a trick of its own, and no attempt to strafe. */
  trick: string | undefined;
}

/** Names the one thing that cost the most, unless the jump was plainly not after more speed. */
export function verdictOn(costs: Cost[], { speed, fastest, climb, strafed, cap, trick }: Landing): Verdict {
  if (!trick && !strafed && climb) return { text: `Landed ${fixed(climb)} units higher`, good: true };
  if (!trick && !strafed && fastest < STANDSTILL_SPEED)
    return { text: 'A jump on the spot: no speed to lose', good: true };
  // Above a cap that only trims, more speed is no use to the next hop either.
  const atCap = cap !== undefined && speed > NEAR_CAP * cap.above && (speed <= cap.above || !cap.punishes);
  const worst = greatest(
    costs.filter(({ verb }) => !(atCap || trick) || verb === 'lost'),
    ({ share }) => share,
  );
  if (worst && worst.share >= NEGLIGIBLE)
    return { text: `${worst.cause}: ${fixed(100 * worst.share)}% ${worst.verb}`, good: false };
  if (trick) return { text: trick, good: true };
  if (!atCap) return { text: 'Clean: no mistake cost even 1%', good: true };
  const under = `Just under the cap of ${fixed(cap.above)}: a hop keeps it all`;
  return { text: speed > cap.above ? `Over the cap: a hop keeps ${fixed(cap.above)} of this` : under, good: true };
}
