/** One word of a query, found in one entry. */
export interface Hit {
  id: number;
  score: number;
  /** The word as the index keeps it. */
  stem: string;
}

/** Words this near, and in the order asked, count as a phrase. */
const PHRASE_REACH = 2;
/** An answer holds this share of what the query says, where a rare word says more than a common one. */
const LEAST_COVERED = 0.6;
/** An answer scores this share of the best one. */
const LEAST_OF_BEST = 0.4;
/** Only this many of the best entries are read for phrases. */
const MOST_READ = 40;

type Hits = (Hit | undefined)[];

function isPhrase(stems: string[], first: Hit, second: Hit): boolean {
  return stems.some(
    (stem, at) => stem === first.stem && stems.slice(at + 1, at + 1 + PHRASE_REACH).includes(second.stem),
  );
}

function scoreOf(hits: Hits, stems: string[] = []): number {
  return hits.reduce((sum, hit, term) => {
    const before = hits[term - 1];
    const phrase = hit && before && isPhrase(stems, before, hit) ? Math.min(before.score, hit.score) : 0;
    return sum + (hit?.score ?? 0) + phrase;
  }, 0);
}

/**
 * Given the hits of each term, gives the hits of each entry that may answer the query, best entry first. An entry
 * need not hold every term, since nobody words a question as the text does, but it must hold most of its meaning.
 */
export function answersAmong(
  hitsByTerm: Hit[][],
  entryCount: number,
  stemsOf: (id: number) => string[],
  fitOf: (id: number) => number,
): Hit[][] {
  const entries = new Map<number, Hits>();
  hitsByTerm.forEach((hits, term) => {
    for (const hit of hits) {
      const best = entries.get(hit.id) ?? [];
      if (hit.score > (best[term]?.score ?? -1)) best[term] = hit;
      entries.set(hit.id, best);
    }
  });
  const rarities = hitsByTerm.map((hits) => Math.log(1 + entryCount / (1 + new Set(hits.map(({ id }) => id)).size)));
  const whole = rarities.reduce((sum, rarity) => sum + rarity, 0);
  const coveredBy = (hits: Hits): number =>
    rarities.reduce((sum, rarity, term) => sum + (hits[term] ? rarity : 0), 0) / whole;

  const answers = [...entries]
    .map(([id, hits]) => ({ id, hits, covered: coveredBy(hits) }))
    .filter(({ covered }) => covered >= LEAST_COVERED)
    .map(({ id, hits, covered }) => ({ id, hits, weight: covered * fitOf(id) }))
    .sort((a, b) => b.weight * scoreOf(b.hits) - a.weight * scoreOf(a.hits))
    .slice(0, MOST_READ)
    .map(({ id, hits, weight }) => ({ hits, score: weight * scoreOf(hits, stemsOf(id)) }))
    .sort((a, b) => b.score - a.score);
  const least = LEAST_OF_BEST * (answers[0]?.score ?? 0);
  return answers.filter(({ score }) => score >= least).map(({ hits }) => hits.filter((hit) => hit !== undefined));
}
