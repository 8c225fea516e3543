import { expect } from '@playwright/test';
import { extremesOf, singleExtremes } from '../src/figures/index-entry.ts';
import {
  copyLink,
  flawsOf,
  INDEX,
  liveFigure,
  openFigure,
  pictureOf,
  resize,
  setControls,
  test,
} from './support/figure.ts';

for (const entry of INDEX) {
  const { id, params } = entry;
  const everyParam = (pick) => Object.fromEntries(Object.entries(params).map(([name, param]) => [name, pick(param)]));
  const reset = (figure) => figure.getByRole('button', { name: 'Reset' }).dispatchEvent('click');

  test(`${id} wakes, answers each control, and stays legible at its extremes`, async ({ page }) => {
    const figure = await openFigure(page, id);
    const corners = [0, -1].map((end) => everyParam((param) => extremesOf(param).at(end)));
    const effective = new Set();

    for (const width of [1200, 360] as const) {
      await resize(page, width);
      const usual = await pictureOf(figure);
      for (const settings of [{}, ...singleExtremes(entry), ...corners]) {
        await setControls(figure, settings);
        expect.soft(await flawsOf(figure), `${JSON.stringify(settings)} at ${width} px`).toEqual([]);
        const [name, ...others] = Object.keys(settings);
        if (name && others.length === 0 && (await pictureOf(figure)) !== usual) effective.add(name);
        await reset(figure);
      }
      for (const frame of (await figure.locator('[name=frame]').count()) > 0 ? [0, 1e6] : []) {
        await setControls(figure, { frame });
        expect.soft(await flawsOf(figure), `frame ${frame} at ${width} px`).toEqual([]);
      }
      await reset(figure);
    }
    expect([...effective].sort()).toEqual(Object.keys(params).sort());
  });

  test(`${id} has a link that restores it, an embed and pictures`, async ({ page, request }) => {
    const figure = await openFigure(page, id);
    const thirdOfTheWay = ({ min, max, step }) => min + Math.round((max - min) / step / 3) * step;
    await setControls(
      figure,
      everyParam((param) => param.options?.at(-1) ?? thirdOfTheWay(param)),
    );
    if (await figure.locator('[name=frame]').count()) await setControls(figure, { frame: 3 });
    const seen = await pictureOf(figure);
    const link = new URL(await copyLink(page, figure));
    expect([...link.searchParams.keys()]).toEqual(expect.arrayContaining(Object.keys(params)));
    expect(link.href).toMatch(/[a-z\d]$/i);

    await page.goto(`embed/${id}/${link.search}`);
    expect(await pictureOf(await liveFigure(page, id))).toBe(seen);
    await page.goto(link.href);
    expect(await pictureOf(await liveFigure(page, id))).toBe(seen);

    const svg = await (await request.get(`figures/${id}.svg`)).text();
    expect(svg).toContain(`<title>${entry.title}</title>`);
    expect(svg).not.toContain('var(--');
    const png = await (await request.get(`figures/${id}.png`)).body();
    expect(png.toString('latin1', 1, 4)).toBe('PNG');
  });
}
