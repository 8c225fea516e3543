import type { Input, View } from '../input.ts';
import { Vector } from '../vector.ts';

/** The move keys of one frame, after the game has scaled them. */
export class Move {
  forward = 0;
  side = 0;
  up = 0;

  /** Takes the command's values, shortened together to `maxSpeed` if they are longer. */
  read({ forward, side, up }: Input, maxSpeed: number): void {
    const squared = forward * forward + side * side + up * up;
    const factor = squared > maxSpeed * maxSpeed ? maxSpeed / Math.sqrt(squared) : 1;
    this.forward = forward * factor;
    this.side = side * factor;
    this.up = up * factor;
  }

  scale(factor: number): void {
    this.forward *= factor;
    this.side *= factor;
    this.up *= factor;
  }
}

/** Where the last wish pointed. Like a trace, it is reused: read it before the next. */
export const wishdir = new Vector();

/** Points `wishdir` where the keys ask to go, level with the ground, and returns the wish speed. */
export function levelWish({ heading, right }: View, forward: number, side: number): number {
  wishdir.set(heading.x * forward + right.x * side, heading.y * forward + right.y * side, 0);
  return wishdir.normalize();
}

/** The same for a swimmer, who goes where the crosshair points. */
export function freeWish(view: View, forward: number, side: number, up: number): number {
  wishdir.set(0, 0, up).addScaled(view.forward, forward).addScaled(view.right, side);
  return wishdir.normalize();
}
