import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { PICTURE_CACHE } from '../src/site/build/rasterise.ts';

function secondsToBuild(): number {
  const start = performance.now();
  execSync('astro build --silent', { stdio: 'inherit' });
  return Math.round((performance.now() - start) / 1000);
}

export function benchBuild(): void {
  rmSync(PICTURE_CACHE, { recursive: true, force: true });
  console.log(
    `\nThe build takes ${secondsToBuild()} s from nothing, and ${secondsToBuild()} s with its pictures cached.`,
  );
}
