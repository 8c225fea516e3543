import type { APIRoute } from 'astro';
import { fontOutlines } from '../../site/build/font-outlines.ts';

export const GET: APIRoute = async () => Response.json(await fontOutlines());
