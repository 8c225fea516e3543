import { spawn } from 'node:child_process';
import { once } from 'node:events';

async function passes(command: string): Promise<boolean> {
  const [status] = await once(spawn(command, { shell: true, stdio: 'inherit' }), 'close');
  return status === 0;
}

// The build keeps only one core busy, and the unit tests do not need it.
const first = await Promise.all([passes('astro build --silent'), passes('vitest run')]);
const passed =
  first.every(Boolean) && (await passes('node scripts/ensure-browser.ts && playwright test --grep-invert @sweep'));
process.exitCode = passed ? 0 : 1;
