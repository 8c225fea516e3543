import { Volume } from '../../world/volume.ts';
import { MOVER_DEFAULTS, NEVER } from './facts.ts';

/** A lift or a door: one mover brush, and where it is on its way. */
export class Mover {
  readonly rest: Volume;
  /** Where it is now. */
  readonly volume: Volume;
  /** The same as a list, for tracing against it alone. */
  readonly alone: readonly Volume[];
  readonly travel: number = 0;
  readonly speed: number = 0;
  readonly wait: number = 0;
  readonly damage: number = 0;
  readonly crusher: boolean;
  readonly trigger: 'ride' | 'near' | 'loop';
  /** The height above its resting place, between 0 and `travel`. */
  offset = 0;
  moving = false;
  /** It is at its far stop, or on the way there. */
  outbound = false;
  waitingSince = NEVER;

  constructor(rest: Volume) {
    const { brush } = rest;
    this.rest = rest;
    this.volume = new Volume(brush);
    this.alone = [this.volume];
    this.travel = brush.travel ?? 0;
    this.speed = brush.speed ?? MOVER_DEFAULTS.speed;
    this.wait = brush.wait ?? MOVER_DEFAULTS.wait;
    this.damage = brush.damage ?? MOVER_DEFAULTS.damage;
    this.crusher = brush.crusher ?? MOVER_DEFAULTS.crusher;
    this.trigger = brush.trigger ?? MOVER_DEFAULTS.trigger;
  }

  place(offset: number): void {
    this.offset = offset;
    this.volume.placeAbove(this.rest, offset);
  }

  clone(): Mover {
    const twin = new Mover(this.rest);
    twin.place(this.offset);
    twin.moving = this.moving;
    twin.outbound = this.outbound;
    twin.waitingSince = this.waitingSince;
    return twin;
  }
}
