import { type Demo, type DemoFrame, settingOf, speedOf } from '../demo.ts';
import type { Jump } from './jumps.ts';

/** The speed above which the game cuts a jump. A weapon's speed moves it. */
export function capOf(demo: Demo, ground: DemoFrame): number {
  const { jump, defaults } = demo.game;
  if (!jump.cap || ground.settings['bhopCap'] === false) return Infinity;
  return (jump.cap.above * settingOf(demo, ground, 'maxSpeed')) / defaults.maxSpeed;
}

/** A demo does not say whether its server has the cap, but one jump that got past it does. */
export function lacksCap(demo: Demo, jumps: readonly Jump[]): boolean {
  return jumps.some(({ flight, frames: [ground, first] }) => {
    const cap = capOf(demo, ground);
    return flight.whole && speedOf(ground) > cap + 1 && speedOf(first) > cap;
  });
}
