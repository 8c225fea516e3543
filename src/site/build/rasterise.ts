import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { renderAsync } from '@resvg/resvg-js';

/** Painting is most of a build's time, and most pictures are the same as last time. */
const CACHE = 'node_modules/.cache/wishdir-pictures';

/** For drawings whose text is outlined: no fonts are loaded. */
export async function rasterise(svg: string, width: number): Promise<Uint8Array<ArrayBuffer>> {
  const file = `${CACHE}/${createHash('sha256').update(svg).digest('hex')}-${width}.png`;
  if (!existsSync(file)) {
    const image = await renderAsync(svg, { font: { loadSystemFonts: false }, fitTo: { mode: 'width', value: width } });
    await mkdir(CACHE, { recursive: true });
    // In two steps, so that an interrupted build leaves no half picture to be trusted later.
    await writeFile(`${file}.${process.pid}`, image.asPng());
    await rename(`${file}.${process.pid}`, file);
  }
  return readFile(file);
}
