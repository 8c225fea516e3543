/** site/build/sweep-worker-entry.ts rewrites this address. */
export function startSweepWorker(): Worker {
  return new Worker(new URL('./sweep-worker.ts', import.meta.url), { type: 'module' });
}
