import type { Body } from './facts.ts';
import type { Player } from './game.ts';
import type { Start } from './run.ts';
import { Vector } from './vector.ts';

/** What every game carries from frame to frame. Each game's player extends it, with fields that `stateOf` can save. */
export class BasePlayer implements Player {
  origin = new Vector();
  velocity = new Vector();
  onGround = false;
  ducked = false;
  inDuck = false;
  viewZ = NaN;

  place({ origin, velocity, ducked = false }: Start, body: Body): this {
    this.origin.read(origin);
    if (velocity) this.velocity.read(velocity);
    this.ducked = ducked;
    this.viewZ = ducked ? body.ducked.eye : body.standing.eye;
    return this;
  }

  /** A new player of the same kind. */
  fresh(): this {
    return new (this.constructor as new () => this)();
  }

  /** Takes on another player's state. A game whose player holds further vectors that change must copy those too. */
  copy(other: this): this {
    const { origin, velocity } = this;
    Object.assign(this, other);
    this.origin = origin.copy(other.origin);
    this.velocity = velocity.copy(other.velocity);
    return this;
  }
}

/** V8 forgets a layout that no object has, so the samples are kept. */
const samples: BasePlayer[] = [];

/**
 * V8 lays a class out afresh whenever a field first holds a fraction, and code that has seen five layouts stays slow.
 * Filling one sample with fractions settles the layout before any mechanic runs.
 */
export function settleLayout(sample: BasePlayer): void {
  for (const [name, value] of Object.entries(sample)) if (typeof value === 'number') Reflect.set(sample, name, 0.5);
  samples.push(sample);
}
