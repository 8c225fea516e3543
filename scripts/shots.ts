// Draws contact sheets of figures into screenshots/, without building the site. See docs/figures.md.
import { globSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import { FACES } from '../src/drawing/text.ts';
import { launchOptions } from './browser.ts';
import type { contactSheet } from './contact-sheet.tsx';

const { positionals, values } = parseArgs({ allowPositionals: true, options: { extremes: { type: 'boolean' } } });
const states = Map.groupBy(positionals, (wanted) => wanted.split('?')[0] ?? '');
if (states.size === 0) console.log('Usage: npm run shots -- [--extremes] ducktap "ducktap?hold=45&frame=60" …');

function fontRules(): string {
  const families = new Set(Object.values(FACES).map(({ family }) => family));
  const rules = [...families].flatMap((family) => {
    const name = family.replace(' Variable', '').replace(' ', '-').toLowerCase();
    return globSync(`node_modules/@fontsource-variable/${name}/files/*-{latin,greek}-wght-normal.woff2`).map(
      (file) =>
        `@font-face{font-family:'${family}';font-weight:100 900;src:url(data:font/woff2;base64,${readFileSync(file, 'base64')})}`,
    );
  });
  return `<style>${rules.join('')}</style>`;
}

// Vite compiles the JSX, which Node cannot.
const vite = await createServer({
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const browser = await chromium.launch(launchOptions());
try {
  const sheets = (await vite.ssrLoadModule('/scripts/contact-sheet.tsx')) as { contactSheet: typeof contactSheet };
  const page = await browser.newPage({ viewport: { width: 1280, height: 100 } });
  for (const [id, wanted] of states) {
    const [file] = globSync(`src/figures/*/${id}.tsx`);
    if (!file) throw new Error(`There is no figure "${id}".`);
    const { default: definition } = await vite.ssrLoadModule(`/${file}`);
    const queries = wanted.map((each) => each.split('?')[1] ?? '');
    for (const [index, html] of sheets.contactSheet({ ...definition, id }, queries, values.extremes).entries()) {
      const path = `screenshots/${id}${index > 0 ? `-${index + 1}` : ''}.png`;
      await page.setContent(fontRules() + html);
      await page.evaluate(() => document.fonts.ready);
      await page.locator('main').screenshot({ path });
      console.log(path);
    }
  }
} finally {
  await Promise.all([browser.close(), vite.close()]);
}
