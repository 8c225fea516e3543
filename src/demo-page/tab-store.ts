/** What outlasts a reload: the packed demo, and the take-off frame of the chosen jump. Both end with the tab. */
type Kept = 'demo' | 'jump';

export function keptInTab(name: Kept): string | undefined {
  try {
    return sessionStorage.getItem(`wishdir-${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Without a value it forgets the old one. It returns false if the store is blocked or too small. */
export function keepInTab(name: Kept, value?: string): boolean {
  try {
    if (value === undefined) sessionStorage.removeItem(`wishdir-${name}`);
    else sessionStorage.setItem(`wishdir-${name}`, value);
    return true;
  } catch {
    return false;
  }
}
