import type { Input, View } from '../input.ts';
import { Vector } from '../vector.ts';

/** Where the move keys ask to go, and how hard, in the command's own units. */
export class Wish {
  /** The wish direction. It has length 1, or is zero if no key is down. */
  readonly direction = new Vector();
  strength = NaN;

  /** Sets a level wish, whatever the pitch, for a player on the ground or in the air. */
  level({ heading, right }: View, { forward, side }: Input): this {
    const strength = Math.sqrt(forward * forward + side * side);
    const along = strength > 0 ? forward / strength : 0;
    const across = strength > 0 ? side / strength : 0;
    this.direction.set(heading.x * along + right.x * across, heading.y * along + right.y * across, 0);
    this.strength = strength;
    return this;
  }

  /** Sets a wish along the crosshair, for a swimmer. */
  free(view: View, forward: number, side: number, up: number): this {
    this.strength = this.direction
      .set(0, 0, up)
      .addScaled(view.forward, forward)
      .addScaled(view.right, side)
      .normalize();
    return this;
  }
}

/** GoldSrc and Source shorten the three move values together if they are longer than `maxSpeed`. */
export function keyScale({ forward, side, up }: Input, maxSpeed: number): number {
  const length = Math.sqrt(forward * forward + side * side + up * up);
  return length > maxSpeed ? maxSpeed / length : 1;
}
