import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { paintPng } from './paint-png.ts';

/** Painting is most of a build's time, and most pictures are the same as last time. */
export const PICTURE_CACHE = 'node_modules/.cache/wishdir-pictures';

export async function rasterise(svg: string, scale: number): Promise<Uint8Array<ArrayBuffer>> {
  const file = `${PICTURE_CACHE}/${createHash('sha256').update(svg).digest('hex')}-${scale}.png`;
  if (!existsSync(file)) {
    await mkdir(PICTURE_CACHE, { recursive: true });
    // The file is written and then renamed, so that an interrupted build leaves no half picture in the cache.
    await writeFile(`${file}.${process.pid}`, await paintPng(svg, scale));
    await rename(`${file}.${process.pid}`, file);
  }
  return readFile(file);
}
