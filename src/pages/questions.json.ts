import type { APIRoute } from 'astro';
import { questionsByArticle } from '../site/content.ts';

/** The search index is made after the pages, and reads the questions from here. */
export const GET: APIRoute = async () => Response.json((await questionsByArticle()).flat());
