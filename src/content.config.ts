import { defineCollection } from 'astro:content';
import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import type { Tone } from './drawing/palette.ts';
import { PALETTE } from './drawing/theme-colours.ts';

const articles = defineCollection({
  loader: glob({ base: 'content/articles', pattern: '*.mdx' }),
  schema: z.object({
    title: z.string(),
    description: z.string(),
    /** Place in the reading order. */
    order: z.number(),
    part: z.enum(['The essentials', 'Underneath', 'Games that people play today', 'Techniques']),
    /** The figure that stands for the article. */
    cover: z.string(),
    /** What readers ask, and the id of the heading or figure that answers it. */
    questions: z.array(z.object({ ask: z.string(), at: z.string() })).default([]),
  }),
});

const term = z.strictObject({
  term: z.string(),
  also: z.array(z.string()).default([]),
  meaning: z.string(),
  tone: z.enum(Object.keys(PALETTE) as [Tone, ...Tone[]]).optional(),
});

/** The figure that shows a term, as a `Showing`. */
const shown = term.extend({
  figure: z.string(),
  set: z.record(z.string(), z.union([z.number(), z.string()])).optional(),
  gives: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])).optional(),
});

/** For a term that no figure shows, the id of the heading that explains it. */
const told = term.extend({ at: z.string() });

/** One file per article, holding the terms that it introduces. */
const glossary = defineCollection({
  loader: glob({ base: 'content/glossary', pattern: '*.yaml' }),
  schema: z.record(z.string(), z.union([shown, told])),
});

export const collections = { articles, glossary };
