import type { Theme, Tone } from '../drawing/palette.ts';
import { colourIn, PALETTE } from '../drawing/theme-colours.ts';

const TONES = Object.keys(PALETTE) as Tone[];

export function themeVariables(theme: Theme): string {
  return `color-scheme:${theme};${TONES.map((tone) => `--${tone}:${colourIn(theme, tone)}`).join(';')}`;
}

/** The palette as CSS. Without scripts there is no `data-theme`, and the system's choice applies. */
export const THEME_CSS: string = [
  `:root{${themeVariables('light')}}`,
  `@media screen{:root[data-theme=dark]{${themeVariables('dark')}}}`,
  `@media screen and (prefers-color-scheme:dark){:root:not([data-theme]){${themeVariables('dark')}}}`,
  ...TONES.map((tone) => `.tone-${tone}{color:var(--${tone})}`),
].join('');
