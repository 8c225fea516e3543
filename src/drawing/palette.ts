import type { PALETTE } from './theme-colours.ts';

export type Tone = keyof typeof PALETTE;
export type Theme = 'light' | 'dark';

/** The tone as a CSS value that follows the page's theme. */
export function colour(tone: Tone): string {
  return `var(--${tone})`;
}
