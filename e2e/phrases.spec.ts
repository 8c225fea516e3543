import { expect } from '@playwright/test';
import { axeFindings } from './support/axe.ts';
import { ARTICLES, liveFigure, test } from './support/figure.ts';

const SCREENS = [
  { width: 1366, height: 768 },
  { width: 360, height: 740 },
];

/** Runs in the page. Follows a phrase from a height on the screen, and says what the reader then sees. */
async function follow(phrase, shareOfScreen) {
  const host = document.getElementById(phrase.hash.slice(1));
  const frames = async (count) => {
    for (let turn = 0; turn < count; turn++) await new Promise(requestAnimationFrame);
  };
  document.querySelector('form:popover-open')?.hidePopover();
  phrase.closest('details')?.toggleAttribute('open', true);
  await frames(3);
  scrollBy(0, phrase.getBoundingClientRect().top - innerHeight * shareOfScreen);
  const before = phrase.getBoundingClientRect().top;
  phrase.click();
  while (history.state?.phrase !== phrase.href) await frames(1);
  await frames(4);
  const shows = (part, { left, top, right, bottom }, inset) =>
    [top + inset, bottom - inset].every((y) =>
      [left + inset, right - inset].every((x) => part.contains(document.elementFromPoint(x, y))),
    );
  const picture = host.querySelector('[data-scene]');
  return {
    phrase: [...phrase.getClientRects()].every((line) => line.width < 8 || shows(phrase, line, 3)),
    picture: shows(host, picture.getBoundingClientRect(), 8),
    docked: Boolean(host.querySelector('form:popover-open')),
    moved: Math.abs(phrase.getBoundingClientRect().top - before),
    scale: picture.getBoundingClientRect().width / picture.viewBox.baseVal.width,
  };
}

test('on a phone, a phrase that leaves the reader’s game keeps the line that says so in sight', async ({ page }) => {
  await page.setViewportSize(SCREENS[1]);
  await page.addInitScript(() => localStorage.setItem('my-game', '{"version":1,"game":"csgo","standsInFor":"CS2"}'));
  await page.goto('strafing/');
  const figure = await liveFigure(page, 'strafe-hands');
  await page.locator('a[data-sets-figure][href*="strafe-hands.facing=backwards"]').click();
  await expect(figure.locator('form[popover] .game-note')).toContainText('Shown in Source bhop server');
  await expect(figure.getByRole('button', { name: 'Show my game' })).toBeInViewport({ ratio: 0.9 });
});

for (const viewport of SCREENS) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport });

    test('a phrase sets its figure and docks it, and Back, Escape or its button puts it back', async ({ page }) => {
      await page.goto('ducking/');
      const figure = await liveFigure(page, 'tunnel');
      const [ceiling, dock] = [figure.locator('[name=ceiling]'), figure.locator('form[popover]')];
      const [usual, { height }] = [await ceiling.inputValue(), await figure.boundingBox()];
      const phrase = page.locator('a[data-sets-figure][href*="tunnel.ceiling=91"]').first();
      // However the article is edited, the phrase is then far from its figure.
      await figure.evaluate((host) => host.style.setProperty('margin-block', '100vh'));

      expect(await phrase.evaluate(follow, 0.7)).toMatchObject({ phrase: true, picture: true, docked: true });
      await expect(ceiling).toHaveValue('91');
      expect((await figure.boundingBox()).height).toBeCloseTo(height, 1);
      await expect(page).toHaveURL(/ceiling=91/);
      await page.goBack();
      await expect(page).toHaveURL(/ducking\/$/);
      await expect(ceiling).toHaveValue(usual);
      await expect(dock).toHaveCount(0);
      await expect(phrase).toBeInViewport();

      for (const dismiss of [
        () => page.keyboard.press('Escape'),
        () => figure.getByRole('button', { name: 'Put the figure back' }).click(),
        () => page.evaluate(() => scrollBy(0, 1500)),
      ]) {
        await phrase.click();
        await expect(dock).toBeVisible();
        await dismiss();
        await expect(dock, String(dismiss)).toHaveCount(0);
      }
      await phrase.click();
      if (viewport === SCREENS[0]) expect(await axeFindings(page)).toEqual([]);
    });

    for (const article of ARTICLES) {
      test(`every phrase in /${article}/ stays in view with its figure`, { tag: '@sweep' }, async ({ page }) => {
        await page.goto(`${article}/`);
        for (const [index, phrase] of (await page.locator('a[data-sets-figure]').all()).entries()) {
          const seen = await phrase.evaluate(follow, [0.15, 0.5, 0.85][index % 3]);
          expect.soft(seen, await phrase.textContent()).toMatchObject({ phrase: true, picture: true });
          expect.soft(seen.moved).toBeLessThan(viewport.height);
        }
      });
    }
  });
}
