import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { type CustomRecord, close, createIndex } from 'pagefind';
import type { Question } from '../content.ts';

function recordOf({ ask, article, path }: Question): CustomRecord {
  return { url: path, content: `${ask} Answered in ${article}.`, language: 'en', meta: { title: ask } };
}

/** Indexes the built pages, and the questions that they answer, with Pagefind, which then searches them in the browser. */
export function searchIndex(): AstroIntegration {
  return {
    name: 'search-index',
    hooks: {
      'astro:build:done': async ({ dir }) => {
        const { index, errors } = await createIndex({ excludeSelectors: ['.katex'] });
        const questions: Question[] = JSON.parse(await readFile(new URL('questions.json', dir), 'utf8'));
        const steps = index && [
          await index.addDirectory({ path: fileURLToPath(dir) }),
          ...(await Promise.all(questions.map((question) => index.addCustomRecord(recordOf(question))))),
          await index.writeFiles({ outputPath: fileURLToPath(new URL('pagefind', dir)) }),
        ];
        await close();
        const failures = [...errors, ...(steps ?? []).flatMap((step) => step.errors)];
        if (failures.length > 0) throw new Error(`The search index failed: ${failures.join('; ')}`);
      },
    },
  };
}
