export interface Word {
  text: string;
  marked: boolean;
}

const LENGTH = 28;
/** How far an excerpt reaches back for the start of a sentence. */
const WORDS_BACK = 12;

/** The stretch of `words` that holds the most terms, given each term's places. With none, it is the opening. */
export function excerptOf(words: string[], placesByTerm: number[][]): Word[] {
  const places = new Set(placesByTerm.flat().filter((at) => at < words.length));
  const termsFrom = (start: number): number =>
    placesByTerm.filter((each) => each.some((at) => places.has(at) && at >= start && at < start + LENGTH)).length;
  const sentenceStart = (at: number): number => {
    const start = words.findLastIndex((word, index) => index < at && /[.?!]$/.test(word)) + 1;
    return at - start <= WORDS_BACK ? start : at - WORDS_BACK / 2;
  };
  const [start = 0] = [...places].map(sentenceStart).sort((a, b) => termsFrom(b) - termsFrom(a) || a - b);
  const shown = words.slice(start, start + LENGTH).map((text, index) => ({ text, marked: places.has(start + index) }));
  return start + LENGTH < words.length ? [...shown, { text: '…', marked: false }] : shown;
}
