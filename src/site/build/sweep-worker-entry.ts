import { resolve } from 'node:path';
import type { Plugin } from 'vite';

const ADDRESS = "new URL('./sweep-worker.ts', import.meta.url)";

/**
 * Vite gives each worker a bundle of its own. This makes the sweep worker one more entry of the pages' bundle, so that
 * it imports the files that its page has already fetched.
 */
export function sweepWorkerEntry(): Plugin {
  return {
    name: 'sweep-worker-entry',
    apply: 'build',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',
    // This part of Vite wraps each `import()` in a preloader, which needs a document. It also fetches the stylesheets
    // of such imports, so a module that loads on request must import its own with `?inline`.
    configResolved({ plugins }) {
      const preloading = plugins.find(({ name }) => name === 'native:import-analysis-build');
      if (!preloading) throw new Error('Vite has renamed the plugin that preloads imports.');
      preloading.applyToEnvironment = () => false;
    },
    transform: {
      filter: { id: /\/start-sweep-worker\.ts$/ },
      handler(code) {
        const file = this.emitFile({ type: 'chunk', id: resolve('src/viewer/sweep-worker.ts') });
        return { code: code.replace(ADDRESS, `import.meta.ROLLUP_FILE_URL_${file}`), map: null };
      },
    },
  };
}
