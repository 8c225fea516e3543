import type { APIRoute } from 'astro';
import { sitePath } from '../viewer/links/paths.ts';

/** The project's own server reads the base from this file, and answers in its place that it does draw pictures. */
export const GET: APIRoute = () => Response.json({ base: sitePath('/'), drawsPictures: false });
