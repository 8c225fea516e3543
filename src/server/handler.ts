import { createHash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { type Context, Hono } from 'hono';
import { etag } from 'hono/etag';
import { PREVIEW_TAGS, previewTags } from '../site/preview-tags.tsx';
import { PNG_SCALE } from '../viewer/export/poster.tsx';
import { sameForEveryone, writeState } from '../viewer/links/figure-state.ts';
import { queryOf } from '../viewer/links/query.ts';
import { gzippedFile, readGzipped } from './gzipped.ts';
import { oembedOf } from './oembed.tsx';
import type { Pictures } from './pictures.ts';
import { Refusal } from './refusal.ts';
import { figureNamed, type Wanted, type WantedFigure, wantedAt, wantedFigure, wantedRun } from './wanted.ts';

interface HandlerOptions {
  pictures: Pictures;
  /** The package's copy of the built site. */
  folder: string;
  /** The site's public address, without a slash at its end. No request's headers are trusted for this. */
  site: string;
}

/** A later release may draw a state differently, so nothing is kept for ever. A page names scripts that a release replaces. */
const CACHED = { picture: 'public, max-age=86400', page: 'public, max-age=0, s-maxage=60' };
/** A reader should not wait longer than this for words that only a link's preview shows. */
const PAGE_WAITS_MSEC = 1000;

/**
 * Answers what a static host cannot: a picture and a preview for any state, oEmbed, and the files that the package
 * keeps gzipped. To anything else it gives an empty 404, which leaves the request to whatever serves the plain files.
 */
export function createHandler({ pictures, folder, site }: HandlerOptions): (request: Request) => Promise<Response> {
  const { origin, pathname: base } = new URL(`${site}/`);

  async function picture(context: Context, wanted: Wanted): Promise<Response> {
    const isPng = context.req.path.endsWith('.png');
    const file = isPng ? ((await pictures.png(wanted)) as Uint8Array<ArrayBuffer>) : (await pictures.drawn(wanted)).svg;
    return context.body(file, 200, {
      'Content-Type': isPng ? 'image/png' : 'image/svg+xml',
      'Cache-Control': CACHED.picture,
      'Access-Control-Allow-Origin': '*',
      ETag: `"${createHash('sha1').update(file).digest('hex')}"`,
    });
  }

  async function page(context: Context, wanted: WantedFigure): Promise<Response> {
    const figure = await figureNamed(wanted.id);
    const html = String(await readGzipped(folder, `figures/${figure.id}/index.html`));
    const drawn = await Promise.race([
      pictures.drawn(wanted).catch(() => undefined),
      setTimeout(PAGE_WAITS_MSEC, undefined, { ref: false }),
    ]);
    const query = context.req.url.includes('?') ? queryOf(writeState(sameForEveryone(figure, wanted.state))) : '';
    const address = `${site}/figures/${figure.id}/${query}`;
    const [, width = 760, height = 400] = /viewBox="0 0 (\d+) (\d+)/.exec(drawn?.svg ?? '') ?? [];
    const size = { width: PNG_SCALE * Number(width), height: PNG_SCALE * Number(height) };
    const tags = previewTags({
      title: drawn?.title ?? figure.title,
      description: drawn?.description ?? figure.caption,
      address,
      picture: { address: `${site}/figures/${figure.id}.png${query}`, ...size },
      oembed: `${site}/oembed?${new URLSearchParams({ url: address })}`,
    });
    context.header('Cache-Control', drawn ? CACHED.page : 'no-store');
    return context.html(html.replace(PREVIEW_TAGS, () => tags));
  }

  const app = new Hono().basePath(base);
  app.get('*', etag());

  // The share dialog reads this, to learn whether a state's picture has an address.
  app.get('/hosting.json', (context) => context.json({ base, drawsPictures: true }));

  app.on('GET', ['/lab.png', '/lab.svg'], (context) => picture(context, wantedRun(new URL(context.req.url))));

  app.on('GET', ['/figures/:file{[^/]+\\.(png|svg)}', '/previews/figures/:file{[^/]+\\.png}'], async (context) => {
    const id = context.req.param('file')?.slice(0, -'.png'.length) ?? '';
    return picture(context, await wantedFigure(id, new URL(context.req.url).search));
  });

  app.get('/oembed', async (context) => {
    const { url: link = '', format = 'json', ...limits } = context.req.query();
    if (format !== 'json') throw new Refusal(501, 'The only format is "json".');
    const url = URL.canParse(link) ? new URL(link) : undefined;
    if (url?.origin !== origin || !url.pathname.startsWith(base))
      throw new Refusal(404, `"url" must begin with ${site}/.`);
    const drawn = await pictures.drawn(await wantedAt(url.pathname.slice(base.length), url));
    return context.json(oembedOf(drawn, site, limits), 200, { 'Cache-Control': CACHED.picture });
  });

  app.get('/figures/:id/', async (context) => {
    const wanted = await wantedFigure(context.req.param('id'), new URL(context.req.url).search).catch(() => undefined);
    // The site's own page for a missing address mends a damaged one.
    return wanted?.id === context.req.param('id') ? page(context, wanted) : context.notFound();
  });

  app.get('*', (context) => gzippedFile(context, folder, context.req.path.slice(base.length - 1)));

  app.notFound((context) => context.body(null, 404));
  app.onError((error, context) => {
    context.header('Cache-Control', 'no-store');
    // An error that crosses from a thread keeps its name, but not its class.
    const status = error instanceof Refusal ? error.status : error.name === 'RunError' ? 400 : undefined;
    if (status === 503) context.header('Retry-After', '2');
    if (status) return context.text(error.message, status);
    console.error(error);
    return context.text('The picture could not be drawn.', 500);
  });

  return async (request) => app.fetch(request);
}
