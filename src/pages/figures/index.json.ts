import type { APIRoute } from 'astro';
import { FIGURES } from '../../figures/catalogue.ts';
import { indexEntry } from '../../figures/index-entry.ts';

export const GET: APIRoute = () => Response.json(FIGURES.map(indexEntry));
