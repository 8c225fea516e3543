import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { close, createIndex } from 'pagefind';

/** Indexes the built pages with Pagefind, which then searches them in the browser. */
export function searchIndex(): AstroIntegration {
  return {
    name: 'search-index',
    hooks: {
      'astro:build:done': async ({ dir }) => {
        const { index, errors } = await createIndex({ excludeSelectors: ['.katex'] });
        const steps = index && [
          await index.addDirectory({ path: fileURLToPath(dir) }),
          await index.writeFiles({ outputPath: fileURLToPath(new URL('pagefind', dir)) }),
        ];
        await close();
        const failures = [...errors, ...(steps ?? []).flatMap((step) => step.errors)];
        if (failures.length > 0) throw new Error(`The search index failed: ${failures.join('; ')}`);
      },
    },
  };
}
