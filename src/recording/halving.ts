/** The last whole number from `low` to `high` that passes a test which only smaller numbers pass. `low` is not tried. */
export function lastThat(passes: (value: number) => boolean, low: number, high: number): number {
  if (low >= high) return low;
  const middle = Math.ceil((low + high) / 2);
  return passes(middle) ? lastThat(passes, middle, high) : lastThat(passes, low, middle - 1);
}

/** The last number from `low` towards `high` that passes, whole or not, found to within `precision`. */
export function boundary(passes: (value: number) => boolean, low: number, high: number, precision: number): number {
  const steps = Math.ceil(Math.abs(high - low) / precision);
  const valueAt = (step: number): number => low + ((high - low) * step) / Math.max(1, steps);
  return valueAt(lastThat((step) => passes(valueAt(step)), 0, steps));
}
