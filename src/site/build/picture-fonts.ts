import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import subsetFont from 'subset-font';
import { CHARACTERS, FACES } from '../../drawing/text.ts';

export interface PictureFont {
  family: string;
  weight: number;
  bytes: Buffer;
}

const PACKAGES = { 'Inter Variable': 'inter', 'JetBrains Mono Variable': 'jetbrains-mono' };

/** The site's variable fonts, fixed at the weights and cut down to the characters that pictures use. */
export function pictureFonts(targetFormat: 'woff2' | 'sfnt'): Promise<PictureFont[]> {
  const { resolve } = createRequire(import.meta.url);
  const fonts = Object.values(FACES).flatMap(({ family, weight }) =>
    ['latin', 'greek'].map(async (script) => {
      const name = PACKAGES[family];
      const whole = await readFile(resolve(`@fontsource-variable/${name}/files/${name}-${script}-wght-normal.woff2`));
      const bytes = await subsetFont(whole, CHARACTERS, {
        targetFormat,
        variationAxes: { wght: weight },
        noLayoutClosure: true,
      });
      return { family, weight, bytes };
    }),
  );
  return Promise.all(fonts);
}

/** Rules that carry the fonts inside an SVG, so that it needs nothing else. */
export async function embeddedFontCss(): Promise<string> {
  const rules = (await pictureFonts('woff2')).map(
    ({ family, weight, bytes }) =>
      `@font-face{font-family:'${family}';font-weight:${weight};src:url(data:font/woff2;base64,${bytes.toString('base64')})}`,
  );
  return rules.join('');
}
