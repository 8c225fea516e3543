import type { Input, View } from '../../input.ts';
import { Vector } from '../../vector.ts';

/** The direction keys. Only their signs count, and together they have length 1 or 0. */
export class Keys {
  forward = 0;
  side = 0;
  any = false;
  /** The direction in which the keys point, level with the ground. */
  readonly wishdir = new Vector();

  read({ forward, side }: Input, view: View): void {
    const share = forward !== 0 && side !== 0 ? Math.SQRT1_2 : 1;
    this.forward = Math.sign(forward) * share;
    this.side = Math.sign(side) * share;
    this.any = forward !== 0 || side !== 0;
    this.wishdir.copy(view.heading).scale(this.forward).addScaled(view.right, this.side);
  }
}
