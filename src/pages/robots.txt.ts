import type { APIRoute } from 'astro';
import { sitePath } from '../viewer/links/paths.ts';

export const GET: APIRoute = ({ site }) => {
  const sitemap = site ? `Sitemap: ${new URL(sitePath('/sitemap.xml'), site)}\n` : '';
  return new Response(`User-agent: *\nAllow: /\n${sitemap}`);
};
