import { readFileSync } from 'node:fs';
import type { Frame, Page } from '@playwright/test';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** What axe finds in a document as it stands, in the light theme and in the dark. */
export async function axeFindings(page: Page | Frame) {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    const found = [];
    for (const theme of ['dark', 'light']) {
      document.documentElement.setAttribute('data-theme', theme);
      // Only colours differ between the themes.
      const rules = theme === 'dark' ? { runOnly: ['color-contrast', 'link-in-text-block'] } : {};
      const { violations } = await axe.run({ ...rules, resultTypes: ['violations'], selectors: false });
      for (const { id, nodes } of violations)
        found.push(...nodes.map(({ html }) => `${theme} ${id}: ${html.slice(0, 160)}`));
    }
    return found;
  });
}
