/** The shortest words that may have one typo, and two. Shorter words are one typo away from too many others. */
const SHORTEST = { oneTypo: 4, twoTypos: 9 };

function isWithin(typos: number, typed: string, word: string): boolean {
  if (typos < 0 || Math.abs(typed.length - word.length) > typos) return false;
  if (typed === '' || word === '') return true;
  const [rest, wordRest] = [typed.slice(1), word.slice(1)];
  if (typed[0] === word[0]) return isWithin(typos, rest, wordRest);
  const swapped = typed[0] === word[1] && typed[1] === word[0];
  return (
    isWithin(typos - 1, rest, wordRest) ||
    isWithin(typos - 1, rest, word) ||
    isWithin(typos - 1, typed, wordRest) ||
    (swapped && isWithin(typos - 1, typed.slice(2), word.slice(2)))
  );
}

/** Whether a letter added, dropped, changed or swapped with the next could have made one word of the other. */
export function isTypoFor(typed: string, word: string): boolean {
  // A number is never a typo for another, and people seldom miss a word's first letter.
  if (typed.length < SHORTEST.oneTypo || /\d/.test(typed) || typed[0] !== word[0]) return false;
  return isWithin(typed.length < SHORTEST.twoTypos ? 1 : 2, typed, word);
}
