import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'vite';

const LOADERS = 'virtual:figure-loaders';
const FIGURES_OF = 'virtual:figures-of/';

/** The two modules that a page may ask for to wake an article's figures. */
export interface ArticleModules {
  article: string;
  firstId: string;
  /** The first figure's file, from the project's root. */
  first: string;
  /** The module that holds all the article's figures. */
  all: string;
}

export function articleModules(): ArticleModules[] {
  return globSync('content/articles/*.mdx')
    .sort()
    .map((file) => {
      const article = basename(file, '.mdx');
      const firstId = /<Figure id="([^"]+)"/.exec(readFileSync(file, 'utf8'))?.[1];
      if (!firstId) throw new Error(`${file} has no figure.`);
      return { article, firstId, first: `/src/figures/${article}/${firstId}.tsx`, all: `\0${FIGURES_OF}${article}` };
    });
}

function loadersSource(): string {
  const articles = articleModules();
  const firsts = articles.map(({ firstId, first }) => `'${firstId}': () => import('${first}')`);
  const all = articles.map(({ article }) => `'${article}': () => import('${FIGURES_OF}${article}')`);
  return `export const firstFigures = {${firsts}}; export const articles = {${all}};`;
}

/** Gives pages two loaders for each article. One for each figure would add 4 kB to every page. */
export function figureLoaders(): Plugin {
  return {
    name: 'figure-loaders',
    resolveId: (id) => (id === LOADERS || id.startsWith(FIGURES_OF) ? `\0${id}` : undefined),
    load(id) {
      if (id === `\0${LOADERS}`) return loadersSource();
      if (!id.startsWith(`\0${FIGURES_OF}`)) return undefined;
      const folder = `/src/figures/${basename(id)}`;
      return `export default import.meta.glob('./*.tsx', { base: '${folder}', eager: true, import: 'default' });`;
    },
  };
}
