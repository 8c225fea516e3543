import { expect } from '@playwright/test';
import { INDEX, openFigure, probe, test } from './support/figure.ts';
import { openShare } from './support/share.ts';

/** How pages hold an embed, as the style of its parent. */
const WRAPPERS = {
  block: 'display:block',
  'centring flex row': 'display:flex;justify-content:center',
  'centring flex column': 'display:flex;flex-direction:column;align-items:center',
  'centring grid': 'display:grid;place-items:center',
  'table cell': 'display:table-cell',
  'inline block': 'display:inline-block',
  float: 'float:left',
};
const COLUMNS = [288, 328, 480, 699, 700, 760, 1000];

/** Replaces the page with a column that holds a figure's embed, as the share dialog gives it. */
async function paste(page, id, edit = (code) => code) {
  const code = await (await openShare(page, await openFigure(page, id))).locator('#share-iframe').inputValue();
  await page.evaluate((code) => {
    document.body.innerHTML = `<div id="column"><div id="wrapper">${code}</div></div>`;
  }, edit(code));
  const embed = page.frameLocator('iframe').locator('figure');
  await probe(embed, 'wake');
  return embed;
}

/** Runs in the embed. Gives all that is wrong with it in each wrapper and column, at rest and with each panel open. */
async function misfits(host, { wrappers, columns, legible }) {
  const found = [];
  const frame = () => new Promise(requestAnimationFrame);
  const press = (name) => [...host.querySelectorAll('.menu button')].find((item) => item.textContent === name)?.click();

  function check(where, parts) {
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push(`${where}: it scrolls`);
    for (const part of host.querySelectorAll(parts)) {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5)
        found.push(`${where}: ${part.className || part.textContent} is cut off`);
    }
  }

  for (const column of columns) {
    parent.document.getElementById('column').style.width = `${column}px`;
    for (const [name, style] of Object.entries(wrappers)) {
      parent.document.getElementById('wrapper').style.cssText = style;
      const { width } = frameElement.getBoundingClientRect();
      if (width !== Math.min(column, 760)) found.push(`${column} px, ${name}: it is ${width} px wide`);
    }
    await frame();
    await frame();
    check(`${column} px`, '.actions > *');
    const picture = host.querySelector('[data-scene]');
    // At 92% the smallest text is 11 px. A column narrower than that can only be filled.
    const least = Math.min(picture.viewBox.baseVal.width * 0.92, innerWidth - 1);
    const { width: drawn } = picture.getBoundingClientRect();
    if (legible && drawn < least) found.push(`${column} px: the picture is only ${drawn} px wide`);

    host.querySelector('.menu').showPopover();
    check(`${column} px, More`, '.menu');
    host.querySelector('.menu').hidePopover();
    const panels = ['Settings', 'Frame table', 'Step and slow down'];
    for (const panel of panels) {
      press(panel);
      do await new Promise((resume) => setTimeout(resume));
      while (panel === 'Frame table' && !host.querySelector('table'));
      check(`${column} px, up to ${panel}`, '.drawer, .steps, .actions');
    }
    for (const panel of panels) press(panel);
  }
  return found;
}

for (const { id } of INDEX) {
  const tag = id === 'ducktap' ? [] : '@sweep';
  test(`the embed of ${id} fits every wrapper and column, with its panels inside it`, { tag }, async ({ page }) => {
    const embed = await paste(page, id);
    expect(await embed.evaluate(misfits, { wrappers: WRAPPERS, columns: COLUMNS, legible: true })).toEqual([]);
  });
}

test('an embed pasted with a height of its own still fits its frame', async ({ page }) => {
  const embed = await paste(page, 'ducktap', (code) => code.replace(/height:clamp\(.*?\);/, 'height:560px;'));
  expect(await embed.evaluate(misfits, { wrappers: { block: '' }, columns: [328, 760] })).toEqual([]);
});
