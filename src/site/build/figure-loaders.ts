import { existsSync, globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'vite';

const LOADERS = 'virtual:figure-loaders';

/** Matches the two modules that are written for each article: its opening, and the rest of its figures. */
export const ARTICLE_MODULE = /virtual:(opening|rest)-of\/([\w-]+)$/;

function namesIn(pattern: string): string[] {
  return globSync(pattern)
    .map((file) => basename(file).replace(/\.\w+$/, ''))
    .sort();
}

function loadersSource(): string {
  const articles = namesIn('content/articles/*.mdx');
  return `export default {${articles.map((article) => `'${article}': () => import('virtual:opening-of/${article}')`)}};`;
}

function firstFigureOf(article: string): string {
  const file = `content/articles/${article}.mdx`;
  const id = /<Figure id="([^"]+)"/.exec(readFileSync(file, 'utf8'))?.[1];
  if (!id) throw new Error(`${file} has no figure.`);
  return id;
}

function figuresSource(article: string, ids: string[]): string {
  const imports = ids.map((id, index) => `import figure${index} from '/src/figures/${article}/${id}.tsx';`);
  return `${imports.join('\n')}\nexport const figures = {${ids.map((id, index) => `'${id}': figure${index}`)}};`;
}

function openingSource(article: string): string {
  const recipe = `/src/recipes/articles/${article}.ts`;
  return `${figuresSource(article, [firstFigureOf(article)])}
    export const rest = () => import('virtual:rest-of/${article}');
    ${existsSync(`.${recipe}`) ? `export { default as recipe } from '${recipe}';` : ''}`;
}

function restSource(article: string): string {
  const first = firstFigureOf(article);
  return figuresSource(
    article,
    namesIn(`src/figures/${article}/*.tsx`).filter((id) => id !== first),
  );
}

/** Gives pages one loader for each article. One for each figure would add 4 kB to every page. */
export function figureLoaders(): Plugin {
  return {
    name: 'figure-loaders',
    resolveId: (id) => (id === LOADERS || ARTICLE_MODULE.test(id) ? `\0${id}` : undefined),
    load(id) {
      if (id === `\0${LOADERS}`) return loadersSource();
      const [, part, article] = ARTICLE_MODULE.exec(id) ?? [];
      return article && (part === 'opening' ? openingSource(article) : restSource(article));
    },
  };
}
