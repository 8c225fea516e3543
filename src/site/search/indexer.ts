import { glob, readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { Question } from '../content.ts';
import type { Entry } from './entry.ts';
import { passagesOf } from './passages.ts';

async function entriesIn(site: URL): Promise<Entry[]> {
  const unplaced = new Set<Question>(JSON.parse(await readFile(new URL('questions.json', site), 'utf8')));
  const files = await Array.fromAsync(glob('**/index.html', { cwd: fileURLToPath(site) }));
  const entries: Entry[] = [];
  for (const file of files.map((each) => each.replaceAll('\\', '/')).sort()) {
    const html = await readFile(new URL(file, site), 'utf8');
    if (!html.includes(' data-search=')) continue;
    const page = `/${file.replace(/index\.html$/, '')}`;
    for (const { anchor, ids, titles, names, text } of passagesOf(html)) {
      const answered = [...unplaced].filter(({ path }) => ids.some((id) => path === `${page}#${id}`));
      for (const question of answered) unplaced.delete(question);
      const questions = answered.map(({ ask }) => ask);
      entries.push({ url: anchor ? `${page}#${anchor}` : page, titles, questions, names: names.join(', '), text });
    }
  }
  const [lost] = unplaced;
  if (lost) throw new Error(`"${lost.ask}" is answered at ${lost.path}, but there is no text there.`);
  return entries;
}

/** Lists every passage of the built site, with the questions that it answers, for the browser to search. */
export function searchIndex(): AstroIntegration {
  return {
    name: 'search-index',
    hooks: {
      'astro:build:done': async ({ dir }) =>
        writeFile(new URL('search.json', dir), JSON.stringify(await entriesIn(dir))),
    },
  };
}
