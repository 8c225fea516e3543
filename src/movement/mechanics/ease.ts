/** Goes from 0 to 1 as `t` does, slowly at both ends. */
export function ease(t: number): number {
  return t * t * (3 - 2 * t);
}
