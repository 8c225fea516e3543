// A tab writes a stored run only while it holds that run's Web Lock, which ends with the page at the latest.

const releases = new Map<string, () => void>();

/** Resolves to whether this tab now has the run to itself. Plain HTTP has no locks, so there every tab works on a copy. */
export function claim(id: string): Promise<boolean> {
  return new Promise((resolve) => {
    if (releases.has(id) || !navigator.locks) return resolve(releases.has(id));
    const hold = (lock: Lock | null): unknown => {
      resolve(lock !== null);
      return lock && new Promise<void>((release) => releases.set(id, release));
    };
    navigator.locks.request(id, { ifAvailable: true }, hold).catch(() => resolve(false));
  });
}

export function releaseAllBut(kept: readonly string[]): void {
  for (const [id, release] of releases) {
    if (kept.includes(id)) continue;
    releases.delete(id);
    release();
  }
}

/** The ids of the runs that are open in any tab. */
export async function claimedIds(): Promise<(string | undefined)[]> {
  return (await navigator.locks?.query())?.held?.map(({ name }) => name) ?? [];
}
