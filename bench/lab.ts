import type { Browser } from '@playwright/test';
import { median } from 'd3-array';
import { withLength } from '../src/lab/edit/commands.ts';
import { fillStrafing } from '../src/lab/edit/strafe.ts';
import { halfLife } from '../src/movement/index.ts';
import type { Brush, Run } from '../src/movement/run.ts';
import { FLOOR, resting } from '../src/techniques/course.ts';

const SIZES = [
  { frames: 300, brushes: 10 },
  { frames: 3000, brushes: 100 },
  { frames: 100_000, brushes: 100 },
  { frames: 3000, brushes: 10_000 },
];

/** Hops with a new yaw on every frame, as a recording has, over a field of low tiles. */
function runOf({ frames, brushes }: (typeof SIZES)[number]): Run {
  const tiles = Array.from({ length: brushes - 1 }, (_, tile): Brush => {
    const [x, y] = [Math.floor(tile / 10) * 96, (tile % 10) * 96 - 480];
    return {
      box: [
        [x, y, -8],
        [x + 64, y + 64, 0],
      ],
    };
  });
  const commands = withLength([], frames, { msec: 10 });
  const run: Run = { version: 1, game: 'half-life', world: [FLOOR, ...tiles], start: resting(halfLife), commands };
  return { ...run, commands: fillStrafing(run, [1, frames], { keys: 'side', path: 'left', sway: 0, hop: true }) };
}

/** Runs in the page: sets a control once per display frame, and times the script, style and layout that follow. */
async function timeChanges([selector, event]: string[]): Promise<number[]> {
  const control = document.querySelector(selector as string) as HTMLInputElement;
  const times: number[] = [];
  for (let change = 1; change <= 21; change++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    control.value = String(change);
    control.dispatchEvent(new Event(event as string, { bubbles: true }));
    await Promise.resolve();
    control.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

/** Opening a file, an edit of the first frame (which replays all the rest), and a step of the playhead. */
export async function benchLab(browser: Browser, address: string): Promise<void> {
  const rows = [];
  for (const size of SIZES) {
    const page = await browser.newPage({ viewport: { width: 1200, height: 900 } });
    await page.goto(`${address}lab/`);
    await page.locator('#lab[data-live]').waitFor();
    const buffer = Buffer.from(JSON.stringify(runOf(size)));
    await page
      .locator('input[type=file]')
      .evaluate((picker) => picker.addEventListener('input', () => performance.mark('picked')));
    const drawn = page.waitForFunction(
      (frames) =>
        document.querySelector<HTMLInputElement>('[name=frame]')?.max === frames &&
        performance.measure('open', 'picked').duration,
      String(size.frames),
    );
    await page.locator('input[type=file]').setInputFiles({ name: 'run.json', mimeType: 'application/json', buffer });
    const open = Math.round(Number(await (await drawn).jsonValue()));
    await page.getByLabel('To frame').fill('1');
    await page.keyboard.press('Enter');
    const time = async (...control: string[]): Promise<number> =>
      Number(median(await page.evaluate(timeChanges, control))?.toFixed(1));
    const edit = await time('[aria-label=Yaw]', 'change');
    const scrub = await time('[name=frame]', 'input');
    await page.getByRole('radio', { name: '3D' }).check();
    rows.push({ ...size, open, edit, scrub, 'scrub in 3D': await time('[name=frame]', 'input') });
    await page.close();
  }
  console.log('\nThe lab, in milliseconds');
  console.table(rows);
}
