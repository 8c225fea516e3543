import type { KatexOptions } from 'katex';

const COLOURED = ['velocity', 'wish', 'gain', 'loss', 'ducked'];

/** `\velocity{v}` sets a symbol in its quantity's colour. */
export const KATEX_OPTIONS: KatexOptions = {
  macros: Object.fromEntries(COLOURED.map((tone) => [`\\${tone}`, `\\htmlClass{tone-${tone}}{#1}`])),
  trust: ({ command }) => command === '\\htmlClass',
  strict: (code) => (code === 'htmlExtension' ? 'ignore' : 'error'),
};
