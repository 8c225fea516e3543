import type { Weapon } from './run.ts';
import { Vector } from './vector.ts';

/** A missile follows a path that starts from `base` with `velocity` at `baseTime`. Times are in milliseconds. */
export class Missile {
  weapon: Weapon = 'rocket';
  /** Where it was fired, and where it is now. An exploded one is at the centre of its blast. */
  readonly muzzle = new Vector();
  readonly position = new Vector();
  readonly base = new Vector();
  readonly velocity = new Vector();
  baseTime = 0;
  deadline = 0;
  gravity = 0;
  exploded = false;
  /** What its blast added to the player's velocity, and took from their health. */
  readonly push = new Vector();
  damage = 0;

  pathAt(time: number, out: Vector): Vector {
    const age = (time - this.baseTime) / 1000;
    out.copy(this.base).addScaled(this.velocity, age);
    out.z -= (this.gravity * age * age) / 2;
    return out;
  }
}

export function inFlight(missiles: readonly Missile[]): readonly Missile[] {
  return missiles.some(({ exploded }) => exploded) ? missiles.filter(({ exploded }) => !exploded) : missiles;
}
