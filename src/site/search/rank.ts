/** One word, found in one passage. */
export interface Hit {
  id: string;
  score: number;
  /** Its places in the passage, counted in words. */
  words: number[];
}

/** Words this near, and in the order asked, count as a phrase. */
const PHRASE_REACH = 2;

function isPhrase(first: Hit, second: Hit): boolean {
  return first.words.some((at) => second.words.some((next) => next > at && next <= at + PHRASE_REACH));
}

function scoreOf(hits: (Hit | undefined)[]): number {
  let [sum, found] = [0, 0];
  hits.forEach((hit, term) => {
    if (!hit) return;
    const before = hits[term - 1];
    sum += hit.score + (before && isPhrase(before, hit) ? Math.min(before.score, hit.score) : 0);
    found++;
  });
  return sum * Math.sqrt(found);
}

/**
 * Given the hits of each term, gives each passage's hits, best passage first. A passage need not hold every term,
 * since nobody words a question as the text does, but it gains by holding more of them.
 */
export function rank<H extends Hit>(hitsByTerm: H[][]): H[][] {
  const passages = new Map<string, (H | undefined)[]>();
  hitsByTerm.forEach((hits, term) => {
    for (const hit of hits) {
      const best = passages.get(hit.id) ?? [];
      if (hit.score > (best[term]?.score ?? -1)) best[term] = hit;
      passages.set(hit.id, best);
    }
  });
  return [...passages.values()]
    .map((hits) => ({ hits, score: scoreOf(hits) }))
    .sort((a, b) => b.score - a.score)
    .map(({ hits }) => hits.filter((hit) => hit !== undefined));
}
