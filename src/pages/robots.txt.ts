import type { APIRoute } from 'astro';
import { sitePath } from '../viewer/links/paths.ts';

export const GET: APIRoute = ({ site }) =>
  new Response(`User-agent: *\nAllow: /\nSitemap: ${new URL(sitePath('/sitemap.xml'), site)}\n`);
