import { CHARACTERS, type Face, textWidth } from '../../drawing/text.ts';

/** Inter at weight 600, in ems, rounded up. Any other character is taken to be as wide as a Chinese one. */
const OTHER_WIDTHS: [RegExp, number][] = [
  [/[ЖФШЩЫЮМЉЊÆŒ]/, 1.1],
  [/[жфшщыюмљњæœ]/, 0.92],
  [/[\p{sc=Cyrillic}\p{sc=Latin}\p{sc=Greek}](?<=\p{Lu})/u, 0.8],
  [/[\p{sc=Cyrillic}\p{sc=Latin}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Thai}«»]/u, 0.63],
  [/\p{Extended_Pictographic}/u, 1.3],
  [/\p{M}/u, 0],
];

/** Measures text in any script, as `textWidth` measures the site's own. */
export function wordsWidth(text: string, face: Face, size: number): number {
  let width = 0;
  for (const letter of text) {
    const ems = CHARACTERS.includes(letter) ? undefined : OTHER_WIDTHS.find(([kind]) => kind.test(letter))?.[1];
    width += ems === undefined ? textWidth(letter, face, size) : ems * size;
  }
  return width;
}

/** A line may end after a space, or between two Chinese or Japanese characters unless punctuation clings to one. */
const BREAKS =
  /(?<= )|(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}，。、：；！？）])(?![\p{Pe}\p{Pf}\p{Po}\p{M}ー])|(?<![\p{Ps}\p{Pi}])(?=\p{sc=Han})/u;

/** Breaks text in any script into lines no wider than `width`. A word that is wider than that is broken too. */
export function wrapWords(text: string, width: number, face: Face, size: number): string[] {
  const fits = (line: string): boolean => wordsWidth(line.trimEnd(), face, size) <= width;
  const lettersOf = (word: string): string[] => [...new Intl.Segmenter().segment(word)].map(({ segment }) => segment);
  const lines = [''];
  for (const piece of text.split(BREAKS).flatMap((word) => (fits(word) ? [word] : lettersOf(word)))) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}
