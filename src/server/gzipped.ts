import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Context } from 'hono';
import { accepts } from 'hono/accepts';
import { getMimeType } from 'hono/utils/mime';

/** The package keeps these files of the site only as NAME.gz, at a quarter of the size. No such path leaves its folder. */
export const GZIPPED = /^(([\w-]+\/)*index\.html|_astro\/[\w.-]+\.js|thumbnails\/[\w-]+\.svg)$/;

export async function readGzipped(folder: string, file: string): Promise<Buffer<ArrayBuffer>> {
  return gunzipSync(await readFile(join(folder, `${file}.gz`)));
}

/** Answers with a gzipped file of the site, which is unpacked for a client that does not take gzip. */
export async function gzippedFile(context: Context, folder: string, path: string): Promise<Response> {
  const file = path.replace(/\/$/, '/index.html').slice(1);
  const packed = GZIPPED.test(file) && (await readFile(join(folder, `${file}.gz`)).catch(() => undefined));
  if (!packed) return context.notFound();
  const takesGzip = accepts(context, { header: 'Accept-Encoding', supports: ['gzip'], default: '' }) === 'gzip';
  return context.body(takesGzip ? packed : gunzipSync(packed), 200, {
    'Content-Type': getMimeType(file) ?? '',
    'Cache-Control': file.startsWith('_astro/') ? 'max-age=31536000, immutable' : 'public, max-age=0',
    Vary: 'Accept-Encoding',
    ...(takesGzip && { 'Content-Encoding': 'gzip' }),
  });
}
