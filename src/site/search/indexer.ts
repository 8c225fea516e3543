import { glob, readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { close, createIndex, type HTMLFile } from 'pagefind';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import type { Question } from '../content.ts';
import { type Passage, passagesOf } from './passages.ts';

/** How much a word counts in each part of a passage, on Pagefind's scale of 0 to 10. */
const WEIGHTS = { questions: 2, text: 1, names: 2.5, heading: 2, page: 1 };

/** The pages that only list or repeat what the articles explain. */
const SECOND_HAND = { paths: /^\/(figures|myths|accuracy)\//, share: 0.7 };

/** A passage as a page of its own, so that Pagefind ranks passages and not whole articles. */
function recordOf(page: string, { anchor, titles, names, text }: Passage, questions: Question[]): HTMLFile {
  const share = SECOND_HAND.paths.test(page) ? SECOND_HAND.share : 1;
  const part = (words: string, weight: number): string =>
    words && render(h('p', { 'data-pagefind-weight': weight * share }, words));
  const about = {
    title: titles.join(' › '),
    length: [...questions.map(({ ask }) => ask), text].join(' ').split(' ').length,
  };
  const parts = [
    part(questions.map(({ ask }) => ask).join(' '), WEIGHTS.questions),
    part(text, WEIGHTS.text),
    part(names.join(', '), WEIGHTS.names),
    part(titles.at(-1) ?? '', WEIGHTS.heading),
    part(titles.slice(0, -1).join(), WEIGHTS.page),
    ...Object.entries(about).map(([name, value]) => render(h('i', { 'data-pagefind-meta': `${name}:${value}` }))),
  ];
  return { url: anchor ? `${page}#${anchor}` : page, content: `<html lang="en"><body>${parts.join('')}</body></html>` };
}

async function recordsIn(site: URL): Promise<HTMLFile[]> {
  const unplaced = new Set<Question>(JSON.parse(await readFile(new URL('questions.json', site), 'utf8')));
  const files = await Array.fromAsync(glob('**/index.html', { cwd: fileURLToPath(site) }));
  const records: HTMLFile[] = [];
  for (const file of files.map((each) => each.replaceAll('\\', '/')).sort()) {
    const html = await readFile(new URL(file, site), 'utf8');
    if (!html.includes(' data-search=')) continue;
    const page = `/${file.replace(/index\.html$/, '')}`;
    for (const passage of passagesOf(html)) {
      const answered = [...unplaced].filter(({ path }) => passage.ids.some((id) => path === `${page}#${id}`));
      for (const question of answered) unplaced.delete(question);
      records.push(recordOf(page, passage, answered));
    }
  }
  const [lost] = unplaced;
  if (lost) throw new Error(`"${lost.ask}" is answered at ${lost.path}, but there is no text there.`);
  return records;
}

/** Indexes every passage of the built site, with the questions that it answers. Pagefind searches them in the browser. */
export function searchIndex(): AstroIntegration {
  return {
    name: 'search-index',
    hooks: {
      'astro:build:done': async ({ dir }) => {
        const records = await recordsIn(dir);
        const { index, errors } = await createIndex();
        const steps = index && [
          ...(await Promise.all(records.map((record) => index.addHTMLFile(record)))),
          await index.writeFiles({ outputPath: fileURLToPath(new URL('pagefind', dir)) }),
        ];
        await close();
        const failures = [...errors, ...(steps ?? []).flatMap((step) => step.errors)];
        if (failures.length > 0) throw new Error(`The search index failed: ${failures.join('; ')}`);
      },
    },
  };
}
