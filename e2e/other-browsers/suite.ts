// A short walk through the built site in Firefox and WebKit. See docs/browsers.md.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { serveSite } from '../../src/cli/site-server.ts';
import { CLEAN, jumper } from '../../src/demos/testing/demos.ts';
import { writeDem } from '../../src/demos/testing/write-dem.ts';
import { cs16 } from '../../src/movement/index.ts';
import { runOf } from '../../src/movement/testing/runs.ts';
import { runToToken, tokenToRun } from '../../src/runs/token.ts';
import { firefox, webkit } from './drivers.ts';

const { address, server } = await serveSite('dist', 0);
after(() => server.close());

for (const start of [firefox, webkit]) {
  describe(start.name, () => {
    let browser: Awaited<ReturnType<typeof start>>;
    before(async () => {
      browser = await start();
    });
    after(() => browser?.close());

    /** The limit only catches hangs. */
    async function until(script, ...values) {
      for (const end = Date.now() + 60_000; Date.now() < end; await setTimeout(100)) {
        const found = await browser.run(script, ...values);
        if (found) return found;
      }
      assert.fail(`Never came true: ${script} with ${values}`);
    }
    const shown = (selector) => until((css) => document.querySelector(css)?.getClientRects().length > 0, selector);
    const says = (selector, words) =>
      until((css, text) => document.querySelector(css)?.textContent.includes(text), selector, words);
    const valueIn = (selector) => until((css) => document.querySelector(css)?.value, selector);
    const press = (name) =>
      until((text) => {
        const button = [...document.querySelectorAll('button')].find((each) => each.textContent.trim() === text);
        button?.click();
        return Boolean(button);
      }, name);

    async function open(path, ready) {
      // An address that differs only after "#" would not load the page again.
      await browser.open('about:blank');
      await browser.open(new URL(path, address).href);
      await shown(ready);
    }

    test('a figure wakes, follows a drag, and its link restores it', async () => {
      await open('figures/wish-shadow/', '[data-live]');
      const slider = 'figure input[type=range]';
      const untouched = await valueIn(slider);
      const middle = await browser.run(() => {
        const { x, y, width, height } = document.querySelector('[data-scene] [role=slider]').getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      });
      await browser.drag(middle, 80);
      const link = await until(() => location.search && location.href);
      const dragged = await valueIn(slider);
      assert.notEqual(dragged, untouched);
      await open(link, '[data-live]');
      assert.equal(await valueIn(slider), dragged);
    });

    test('a figure is exported as a PNG with a drawing on it', async () => {
      await open('figures/ducktap/?hold=3', '[data-live]');
      await press('Share');
      const { width, colours } = await until(async () => {
        const preview = document.querySelector('dialog .preview img');
        if (!preview) return false;
        // WebKit draws nothing of an image element that it has not decoded yet, so the file itself is read.
        const image = await createImageBitmap(await (await fetch(preview.src)).blob());
        const context = Object.assign(document.createElement('canvas'), { width: 300, height: 200 }).getContext('2d');
        context.drawImage(image, 0, 0, 300, 200);
        const pixels = new Uint32Array(context.getImageData(0, 0, 300, 200).data.buffer);
        return { width: image.width, colours: new Set(pixels).size };
      });
      assert.equal(width, 1520);
      assert.ok(colours > 100, `${colours} colours`);
    });

    test('the lab opens a link, keeps an edit over a reload, and makes a link that holds it', async () => {
      const run = { ...runOf(cs16, [{ msec: 10, frames: 50, forward: 400, jump: true }]), name: 'Linked' };
      await open(`lab/?from=0#${await runToToken(run)}`, '#lab[data-live]');
      await until(() => {
        const title = [...document.querySelectorAll('#lab input')].find(({ value }) => value === 'Linked');
        if (!title) return false;
        title.value = 'Edited';
        for (const type of ['input', 'change']) title.dispatchEvent(new Event(type, { bubbles: true }));
        return true;
      });
      await press('Open…');
      await says('#lab', 'Open here');
      await browser.reload();
      await shown('#lab[data-live]');
      await press('Share');
      const link = new URL(await valueIn('#share-link'));
      assert.deepEqual(await tokenToRun(link.hash.slice(1)), { ...run, name: 'Edited' });
    });

    test('a dropped demo opens', async () => {
      const { demo } = jumper(0).runUp(0).jump(CLEAN);
      await open('demo/', '.run-links');
      await browser.run(
        (bytes) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'jump.dem'));
          const input = Object.assign(document.querySelector('input[type=file]'), { files: dataTransfer.files });
          input.dispatchEvent(new Event('change', { bubbles: true }));
        },
        [...writeDem({ ...demo, maps: [{ name: 'kz_dropped', checksum: 1 }] })],
      );
      await says('.about', 'CS 1.6 on kz_dropped: 1 jump');
    });

    test('the playground starts, or says why not', async (context) => {
      await open('play/', '.playground[data-live]');
      const webgl = await until(() => document.querySelector('.playground').dataset.webgl);
      context.diagnostic(`WebGL: ${webgl}`);
      await shown(webgl === 'working' ? '.playground canvas' : '[data-if-webgl=none]');
    });

    test('search finds a misspelt trick', async () => {
      await open('glossary/', '#search-opener');
      await press('Search');
      await browser.run(() => {
        const input = Object.assign(document.querySelector('#search input'), { value: 'jumbug' });
        input.dispatchEvent(new Event('input'));
      });
      await says('#search ol', 'jumpbug');
    });
  });
}
