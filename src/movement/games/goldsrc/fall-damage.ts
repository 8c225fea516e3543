import type { GoldSrcGame } from './facts.ts';

/** The health that a landing costs, unless the feet are in water. */
export function fallDamage({ safeLanding, fatalLanding }: GoldSrcGame, landingSpeed: number): number {
  return (100 * Math.max(0, landingSpeed - safeLanding)) / (fatalLanding - safeLanding);
}
