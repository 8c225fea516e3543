import { mkdir, writeFile } from 'node:fs/promises';
import { renderAsync } from '@resvg/resvg-js';
import { pictureFonts } from './picture-fonts.ts';

const FONT_FOLDER = '.astro/picture-fonts';

/** resvg reads fonts only from files, and neither WOFF2 nor variable ones. */
async function writeFontFiles(): Promise<string[]> {
  await mkdir(FONT_FOLDER, { recursive: true });
  const files = (await pictureFonts('sfnt')).map(async ({ bytes }, index) => {
    const path = `${FONT_FOLDER}/${index}.ttf`;
    await writeFile(path, bytes);
    return path;
  });
  return Promise.all(files);
}

let fontFiles: Promise<string[]> | undefined;

export async function rasterise(svg: string, width: number): Promise<Uint8Array<ArrayBuffer>> {
  fontFiles ??= writeFontFiles();
  // Inside the files, the families have their plain names.
  const image = await renderAsync(svg.replace(/(Inter|JetBrains Mono) Variable/g, '$1'), {
    font: { loadSystemFonts: false, fontFiles: await fontFiles },
    fitTo: { mode: 'width', value: width },
  });
  return new Uint8Array(image.asPng());
}
