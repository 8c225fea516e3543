// Installs the locked packages if they are missing. Plain JavaScript, because it runs before the project's own Node is there.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const STAMP = 'node_modules/.installed-lock';
const OWN_NODE = 'node_modules/node';

function install() {
  // Standard output stays clean for `npm run -s simulate`.
  const command = 'npm install --no-save --include=dev --prefer-offline --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== lock) {
  console.error('Installing packages…');
  // npm skips native packages that ask for a newer Node than it runs on. The second pass runs on the project's.
  if (!existsSync(OWN_NODE)) install();
  install();
  writeFileSync(STAMP, lock);
}
