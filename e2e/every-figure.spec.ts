import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { extremesOf, singleExtremes } from '../src/figures/index-entry.ts';
import {
  copyLink,
  INDEX,
  liveFigure,
  openFigure,
  pictureOf,
  probe,
  resize,
  setControls,
  test,
} from './support/figure.ts';
import { openShare } from './support/share.ts';

const thirdOfTheWay = ({ min, max, step }) => min + Math.round((max - min) / step / 3) * step;

for (const entry of INDEX) {
  const { id, title, params } = entry;
  const everyParam = (pick) => Object.fromEntries(Object.entries(params).map(([name, param]) => [name, pick(param)]));

  // One test with steps, because opening a page takes longer than most of the checks.
  test(`${id} wakes, and works as every figure must`, async ({ page }) => {
    const figure = await openFigure(page, id);
    const overTime = (await figure.locator('[name=frame]').count()) > 0;

    await test.step('each control changes it, and it stays legible at its extremes', async () => {
      const singles = singleExtremes(entry);
      const corners = [0, -1].map((end) => everyParam((param) => extremesOf(param).at(end)));
      const states = [...singles, ...corners, ...(overTime ? [{ frame: 0 }, { frame: 1e6 }] : [])];
      const effective = new Set();
      for (const width of [360, 1200] as const) {
        await resize(page, width);
        const { flaws, unchanged } = await probe(figure, 'tour', states);
        expect.soft(flaws, `at ${width} px`).toEqual([]);
        for (const settings of singles)
          if (!unchanged.includes(JSON.stringify(settings))) effective.add(Object.keys(settings)[0]);
      }
      expect.soft([...effective].sort()).toEqual(Object.keys(params).sort());
    });

    await setControls(figure, {
      ...everyParam((param) => param.options?.at(-1) ?? thirdOfTheWay(param)),
      ...(overTime && { frame: 3 }),
    });
    const seen = await pictureOf(figure);
    const link = new URL(await copyLink(page, figure));
    const embedCode = await (await openShare(page, figure)).locator('#share-iframe').inputValue();

    await test.step('its link spells everything out, and restores the picture', async () => {
      expect([...link.searchParams.keys()]).toEqual(expect.arrayContaining(Object.keys(params)));
      expect(link.href).toMatch(/[a-z\d]$/i);
      await page.goto(link.href);
      expect(await pictureOf(await liveFigure(page, id))).toBe(seen);
    });

    await test.step('its embed shows the same, and fits its frame in any column', async () => {
      await page.evaluate((code) => {
        document.body.innerHTML = `<div>${code}</div>`;
      }, embedCode);
      const embed = page.frameLocator('iframe').locator('[data-live]:not(:has([aria-busy]))');
      expect(await pictureOf(embed)).toBe(seen);
      for (const width of [760, 640, 328]) {
        await page
          .locator('body > div')
          .evaluate((column, width) => column.setAttribute('style', `width:${width}px`), width);
        const fit = await embed.evaluate(async (host) => {
          for (let turn = 0; turn < 2; turn++) await new Promise(requestAnimationFrame);
          const { scrollWidth, scrollHeight } = document.documentElement;
          const { width: drawn } = host.querySelector('[data-scene]').getBoundingClientRect();
          return { width: scrollWidth, spill: scrollHeight - innerHeight, drawn: drawn > 300 };
        });
        expect.soft(fit).toEqual({ width, spill: 0, drawn: true });
      }
    });

    await test.step('its prebuilt pictures stand alone', () => {
      const svg = readFileSync(`dist/figures/${id}.svg`, 'utf8');
      expect(svg).toContain(`<title>${title}</title>`);
      expect(svg).not.toContain('var(--');
      expect(readFileSync(`dist/figures/${id}.png`).toString('latin1', 1, 4)).toBe('PNG');
    });
  });
}
