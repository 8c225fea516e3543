import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { extremesOf, singleExtremes } from '../src/figures/index-entry.ts';
import { axeFindings } from './support/axe.ts';
import {
  copyLink,
  INDEX,
  openFigure,
  pictureOf,
  probe,
  resize,
  setControls,
  watchForProblems,
} from './support/figure.ts';
import { openShare } from './support/share.ts';
import { fingerOn } from './support/touch.ts';

// Figures store nothing, so they can share a tab. A new one would cost more than most of the checks.
const test = base.extend({
  tab: [
    async ({ browser }, use, { project }) => {
      const page = await browser.newPage({ ...project.use, hasTouch: true });
      await use({ page, finger: await fingerOn(page), problems: watchForProblems(page) });
    },
    { scope: 'worker' },
  ],
});

const thirdOfTheWay = ({ min, max, step }) => Number((min + Math.round((max - min) / step / 3) * step).toFixed(9));

/** A control at an end of its range moves only one way, and one on a dial only across it. */
const SWIPES = [
  [50, -20],
  [-50, 20],
  [20, 50],
  [-20, -50],
];
const KEYS = ['ArrowUp', 'ArrowDown'];

/** Tries gestures on a control until one changes a setting. */
async function answer(control, gestures, perform) {
  const before = await probe(control, 'inspect');
  let after = before;
  for (const gesture of gestures) {
    await perform(gesture, before.middle);
    after = await probe(control, 'state');
    if (after.values !== before.values) break;
  }
  return {
    changed: after.values !== before.values,
    scrolled: after.scrolled !== before.scrolled,
    focused: after.focused,
  };
}

/** One figure of each kind is tried in every run: a timeline, a dial, a map from a sweep, and a scene in 3D. */
const SAMPLES = ['ducktap', 'wish-vector', 'gain-map', 'surf'];

for (const entry of INDEX) {
  const { id, title, params } = entry;
  const everyParam = (pick) => Object.fromEntries(Object.entries(params).map(([name, param]) => [name, pick(param)]));

  const tag = SAMPLES.includes(id) ? [] : '@sweep';

  // One test with steps, because opening a page takes longer than most of the checks.
  test(`${id} wakes, and works as every figure must`, { tag }, async ({ tab: { page, finger, problems } }) => {
    const linked = everyParam((param) => param.options?.at(-1) ?? thirdOfTheWay(param));
    await page.setViewportSize({ width: 1200, height: 900 });
    const figure = await openFigure(page, id, `?${new URLSearchParams(linked)}&frame=3`);
    const seen = await pictureOf(figure);
    const overTime = (await figure.locator('[name=frame]').count()) > 0;

    const embedCode =
      await test.step('its controls give the same picture as a link, and Copy link gives that link', async () => {
        await probe(figure, 'reset');
        await setControls(figure, { ...linked, ...(overTime && { frame: 3 }) });
        expect(await pictureOf(figure)).toBe(seen);
        const link = await copyLink(page, figure);
        const spelled = Object.fromEntries(new URL(link).searchParams);
        expect(spelled).toMatchObject(Object.fromEntries(new URLSearchParams(linked)));
        expect(link).toMatch(/[a-z\d]$/i);
        const code = await (await openShare(page, figure)).locator('#share-iframe').inputValue();
        await page.keyboard.press('Escape');
        await probe(figure, 'reset');
        return code;
      });

    await test.step('each control changes it, and it stays legible at its extremes', async () => {
      const singles = singleExtremes(entry);
      const corners = [0, -1].map((end) => everyParam((param) => extremesOf(param).at(end)));
      const states = [...singles, ...corners, ...(overTime ? [{ frame: 0 }, { frame: 1e6 }] : [])];
      const effective = new Set();
      for (const width of [1200, 360] as const) {
        await resize(page, width);
        const { flaws, unchanged } = await probe(figure, 'tour', states);
        expect.soft(flaws, `at ${width} px`).toEqual([]);
        for (const settings of singles)
          if (!unchanged.includes(JSON.stringify(settings))) effective.add(Object.keys(settings)[0]);
      }
      const shown = await figure.evaluate((host) =>
        [...host.querySelectorAll('[name]:not(:is(.slider, .choice)[hidden] *)')].map(({ name }) => name),
      );
      expect.soft([...effective].sort()).toEqual(
        Object.keys(params)
          .filter((name) => shown.includes(name))
          .sort(),
      );
    });

    await test.step('its main slider and each handle answer a finger and the keyboard', async () => {
      for (const control of await figure.locator('.handle[role=slider], .main > :first-child [type=range]').all()) {
        const name = String(control);
        const touched = await answer(control, SWIPES, (offset, middle) => finger.pull(middle, offset));
        expect.soft(touched, name).toMatchObject({ changed: true, scrolled: false });
        await probe(figure, 'reset');
        const pressed = await answer(control, KEYS, (key) => control.press(key));
        expect.soft(pressed, name).toMatchObject({ changed: true, focused: true });
        await probe(figure, 'reset');
      }
    });

    await test.step('axe finds nothing on its page', async () => {
      await figure.locator('.drawer:has(.inSettings)').evaluate((settings) => settings.removeAttribute('hidden'));
      expect.soft(await axeFindings(page)).toEqual([]);
    });

    await test.step('its embed shows the same, fits its frame in any column, and axe finds nothing there', async () => {
      await page.evaluate((code) => {
        document.body.innerHTML = `<div>${code}</div>`;
      }, embedCode);
      await page.setViewportSize({ width: 1200, height: 900 });
      const embed = page.frameLocator('iframe').locator('figure');
      await probe(embed, 'wake');
      expect(await pictureOf(embed)).toBe(seen);
      for (const width of [760, 640, 328]) {
        const fit = await embed.evaluate(async (host, width) => {
          parent.document.querySelector('div').style.width = `${width}px`;
          for (let turn = 0; turn < 2; turn++) await new Promise(requestAnimationFrame);
          const { scrollWidth, scrollHeight } = document.documentElement;
          const { width: drawn } = host.querySelector('[data-scene]').getBoundingClientRect();
          return { width: scrollWidth, spill: scrollHeight - innerHeight, drawn: drawn > 300 };
        }, width);
        expect.soft(fit).toEqual({ width, spill: 0, drawn: true });
      }
      expect.soft(await axeFindings(page.frames()[1])).toEqual([]);
    });

    await test.step('its prebuilt pictures stand alone', () => {
      const svg = readFileSync(`dist/figures/${id}.svg`, 'utf8');
      expect(svg).toContain(`<title>${title}</title>`);
      expect(svg).not.toContain('var(--');
      expect(readFileSync(`dist/figures/${id}.png`).toString('latin1', 1, 4)).toBe('PNG');
    });

    expect(problems.splice(0)).toEqual([]);
  });
}
