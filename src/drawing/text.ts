/** Pictures are laid out without a browser, so text is measured from the fonts' advance widths. */

export const FACES = {
  plain: { family: 'Inter Variable', fallback: 'sans-serif', weight: 400 },
  bold: { family: 'Inter Variable', fallback: 'sans-serif', weight: 600 },
  number: { family: 'JetBrains Mono Variable', fallback: 'monospace', weight: 500 },
} as const;

export type Face = keyof typeof FACES;

export const TEXT_SIZE = 12;
export const LINE_HEIGHT = 4 / 3;

const MONO_WIDTH = 0.6;
const PLAIN_TO_BOLD = 0.96;

/** Inter at weight 600, in ems, rounded up. */
const WIDTHS: [number, string][] = [
  [0.27, ' \u00a0ijl'],
  [0.33, "I‘’!',.:;·"],
  [0.42, '`t|()/[\\]fr'],
  [0.48, '1-_{}°²'],
  [0.57, '^–“”"*?Lksxzετ'],
  [0.62, '7FJacevy25Ebdghnopquδθμ'],
  [0.68, '#$03689BPRSZ&+4<=>T~±×÷−αβπ'],
  [0.77, 'KXYACDGHUVNOQΔφ'],
  [0.93, 'w¼½↑↓Mmωψ'],
  [1.05, '…%@—W'],
];
const WIDEST = 1.05;

const widthOf = new Map(WIDTHS.flatMap(([width, letters]) => [...letters].map((letter) => [letter, width] as const)));

/** Every character that a picture may use: exported pictures carry no others. */
export const CHARACTERS: string = [...widthOf.keys()].join('');

export function fontFamily(face: Face): string {
  return `'${FACES[face].family}',${FACES[face].fallback}`;
}

export function textWidth(text: string, face: Face, size = TEXT_SIZE): number {
  if (face === 'number') return text.length * MONO_WIDTH * size;
  let ems = 0;
  for (const letter of text) ems += widthOf.get(letter) ?? WIDEST;
  return ems * size * (face === 'plain' ? PLAIN_TO_BOLD : 1);
}

/** Breaks text at spaces into lines no wider than `width`. A number stays with its unit. */
export function wrap(text: string, width: number, face: Face, size = TEXT_SIZE): string[] {
  const lines: string[] = [];
  for (const word of text.split(/ (?!(?:u|u\/s|s|ms|fps)\b)/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, face, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
