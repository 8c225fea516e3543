import { rehypeHeadingIds, unified } from '@astrojs/markdown-remark';
import mdx from '@astrojs/mdx';
import { defineConfig } from 'astro/config';
import rehypeKatex from 'rehype-katex';
import remarkMath from 'remark-math';
import { browserChunks } from './src/site/build/chunks.ts';
import { deploymentFromEnvironment } from './src/site/build/deployment.ts';
import { figureLoaders } from './src/site/build/figure-loaders.ts';
import { sweepWorkerEntry } from './src/site/build/sweep-worker-entry.ts';
import { wordsFromPage } from './src/site/build/words-from-page.ts';
import { figureIdsFirst } from './src/site/markdown/figure-ids-first.ts';
import { KATEX_OPTIONS } from './src/site/markdown/katex-options.ts';
import { unbrokenPhrases } from './src/site/markdown/unbroken-phrases.ts';
import { searchIndex } from './src/site/search/indexer.ts';

export default defineConfig({
  ...deploymentFromEnvironment(),
  integrations: [mdx(), searchIndex()],
  markdown: {
    processor: unified({
      remarkPlugins: [remarkMath],
      rehypePlugins: [[rehypeKatex, KATEX_OPTIONS], rehypeHeadingIds, figureIdsFirst, unbrokenPhrases],
    }),
  },
  // White space between inline elements is part of the text.
  compressHTML: true,
  devToolbar: { enabled: false },
  vite: {
    plugins: [figureLoaders(), browserChunks(), sweepWorkerEntry(), wordsFromPage()],
    worker: { format: 'es', rolldownOptions: { checks: { ineffectiveDynamicImport: false } } },
    build: {
      chunkSizeWarningLimit: 700,
      rolldownOptions: {
        // The build and some pages load every game at once, where articles load each on request.
        checks: { ineffectiveDynamicImport: false },
        optimization: { inlineConst: { mode: 'all', pass: 3 } },
        // d3-array comes as one file, which makes these whether or not anything uses them.
        treeshake: { manualPureFunctions: ['bisector', 'ascendingBisect'] },
      },
    },
  },
});
