import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename } from 'node:fs/promises';
import sharp from 'sharp';

/** Painting is most of a build's time, and most pictures are the same as last time. */
const CACHE = 'node_modules/.cache/wishdir-pictures';
const SVG_DPI = 72;

/** `scale` is pixels per unit of the drawing. */
export async function rasterise(svg: string, scale: number): Promise<Uint8Array<ArrayBuffer>> {
  const file = `${CACHE}/${createHash('sha256').update(svg).digest('hex')}-${scale}.png`;
  if (!existsSync(file)) {
    await mkdir(CACHE, { recursive: true });
    // In two steps, so that an interrupted build leaves no half picture to be trusted later.
    await sharp(Buffer.from(svg), { density: SVG_DPI * scale })
      .removeAlpha()
      .png()
      .toFile(`${file}.${process.pid}`);
    await rename(`${file}.${process.pid}`, file);
  }
  return readFile(file);
}
