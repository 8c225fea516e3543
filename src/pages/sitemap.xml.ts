import type { APIRoute } from 'astro';
import { FIGURES } from '../figures/catalogue.ts';
import { articlesInOrder } from '../site/content.ts';
import { REFERENCE_PAGES } from '../site/site-map.ts';
import { sitePath } from '../viewer/links/paths.ts';

export const GET: APIRoute = async ({ site }) => {
  // A sitemap takes only full addresses. Astro writes no file for an empty response.
  if (!site) return new Response(null, { status: 404 });
  const paths = [
    '/',
    ...(await articlesInOrder()).map(({ id }) => `/${id}/`),
    ...REFERENCE_PAGES.map(({ path }) => path),
    ...FIGURES.map(({ id }) => `/figures/${id}/`),
  ];
  const urls = paths.map((path) => `<url><loc>${new URL(sitePath(path), site)}</loc></url>`).join('\n');
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls}\n</urlset>\n`;
  return new Response(xml, { headers: { 'Content-Type': 'application/xml' } });
};
