import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './browser.ts';

function attempt(message: string, command: string): void {
  console.log(message);
  spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

if (!findChromium()) {
  attempt('No Chromium on the PATH: trying Playwright’s download.', 'playwright install --no-shell chromium');
}
if (!findChromium() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
  attempt(
    'The download failed. Running as root on Debian, so installing the system package “chromium-headless-shell”.',
    'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell',
  );
}

const found = findChromium();
if (!found || !existsSync(found)) {
  console.error(
    found
      ? `WISHDIR_CHROMIUM names ${found}, which does not exist. Set it to the full path of Chromium or Chrome.`
      : 'The browser tests need Chromium or Chrome. Install it (on Debian: sudo apt-get install chromium-headless-shell), or set WISHDIR_CHROMIUM to its full path.',
  );
  process.exit(1);
}
