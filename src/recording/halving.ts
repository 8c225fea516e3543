/** The last whole number from `low` to `high` that passes a test which only smaller numbers pass. `low` is not tried. */
export function lastThat(passes: (value: number) => boolean, low: number, high: number): number {
  if (low >= high) return low;
  const middle = Math.ceil((low + high) / 2);
  return passes(middle) ? lastThat(passes, middle, high) : lastThat(passes, low, middle - 1);
}
