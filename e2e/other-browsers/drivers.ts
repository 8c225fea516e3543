import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { launch } from 'puppeteer-core';

const SIZE = { width: 1200, height: 900 };

/** Firefox speaks WebDriver BiDi itself, so it needs no driver program. */
export async function firefox() {
  const executablePath = process.env.WISHDIR_FIREFOX ?? '/usr/bin/firefox-esr';
  const browser = await launch({ browser: 'firefox', executablePath, defaultViewport: SIZE, timeout: 120_000 });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address, { timeout: 120_000 }),
    reload: () => page.reload({ timeout: 120_000 }),
    run: (script, ...values) => page.evaluate(script, ...values),
    async drag([x, y], across) {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + across, y, { steps: 4 });
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK speaks classic WebDriver, which is JSON over HTTP. It needs a display, so it gets a virtual one. */
export async function webkit() {
  const port = await freePort();
  const screen = `--server-args=-screen 0 ${SIZE.width}x${SIZE.height}x24`;
  const driver = spawn('xvfb-run', ['--auto-servernum', screen, 'WebKitWebDriver', `--port=${port}`], {
    stdio: 'ignore',
    detached: true,
  });
  const stop = () => process.kill(-driver.pid);

  async function send(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  for (let tries = 0; tries < 300 && !(await send('/status', undefined, 'GET').catch(() => false)); tries++) {
    await setTimeout(100);
  }
  const { sessionId } = await send('/session', { capabilities: {} }).catch((error) => {
    stop();
    throw error;
  });
  const session = `/session/${sessionId}`;
  await send(`${session}/window/rect`, SIZE);
  return {
    open: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    run: (script, ...args) => send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    drag([x, y], across) {
      const moveTo = (left) => ({ type: 'pointerMove', x: Math.round(left), y: Math.round(y) });
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      const actions = [moveTo(x), down, moveTo(x + across / 2), moveTo(x + across), up];
      return send(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    close: () => send(session, undefined, 'DELETE').finally(stop),
  };
}
