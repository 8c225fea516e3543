/** The shortest words that may have one typo, and two. Shorter words are one typo away from too many others. */
const SHORTEST = { oneSlip: 4, twoSlips: 9 };

function isWithin(slips: number, typed: string, word: string): boolean {
  if (slips < 0 || Math.abs(typed.length - word.length) > slips) return false;
  if (typed === '' || word === '') return true;
  const [rest, wordRest] = [typed.slice(1), word.slice(1)];
  if (typed[0] === word[0]) return isWithin(slips, rest, wordRest);
  const swapped = typed[0] === word[1] && typed[1] === word[0];
  return (
    isWithin(slips - 1, rest, wordRest) ||
    isWithin(slips - 1, rest, word) ||
    isWithin(slips - 1, typed, wordRest) ||
    (swapped && isWithin(slips - 1, typed.slice(2), word.slice(2)))
  );
}

/** Whether a letter added, dropped, changed or swapped with the next could have made one word of the other. */
export function isSlipFor(typed: string, word: string): boolean {
  // A number is never a slip for another, and people seldom miss a word's first letter.
  if (typed.length < SHORTEST.oneSlip || /\d/.test(typed) || typed[0] !== word[0]) return false;
  return isWithin(typed.length < SHORTEST.twoSlips ? 1 : 2, typed, word);
}
