import { Volume } from '../../world/volume.ts';
import { MOVER_DEFAULTS, MOVER_NEAR, NEVER } from './facts.ts';

/** A lift or a door: one mover brush, and where it is on its way. */
export class Mover {
  readonly rest: Volume;
  /** All the space in which it can meet a player or be set off by one. */
  readonly shaft: Volume;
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

  constructor(rest: Volume, shaft: Volume = shaftOf(rest)) {
    const { brush } = rest;
    this.rest = rest;
    this.shaft = shaft;
    this.volume = new Volume(brush);
    this.volume.span = shaft.bounds;
    this.alone = [this.volume];
    this.travel = brush.travel ?? 0;
    this.speed = brush.speed ?? MOVER_DEFAULTS.speed;
    this.wait = brush.wait ?? MOVER_DEFAULTS.wait;
    this.damage = brush.damage ?? MOVER_DEFAULTS.damage;
    this.crusher = brush.crusher ?? MOVER_DEFAULTS.crusher;
    this.trigger = brush.trigger ?? MOVER_DEFAULTS.trigger;
  }

  isAtRest(): boolean {
    return !this.moving && !this.outbound && this.trigger !== 'loop';
  }

  setOff(): void {
    this.moving = true;
    this.outbound = !this.outbound;
  }

  place(offset: number): void {
    this.offset = offset;
    this.volume.placeAbove(this.rest, offset);
  }

  clone(): Mover {
    const twin = new Mover(this.rest, this.shaft);
    twin.place(this.offset);
    twin.moving = this.moving;
    twin.outbound = this.outbound;
    twin.waitingSince = this.waitingSince;
    return twin;
  }
}

function shaftOf({ bounds, brush: { travel = 0 } }: Volume): Volume {
  const mins = [
    bounds.minX - MOVER_NEAR,
    bounds.minY - MOVER_NEAR,
    bounds.minZ + Math.min(0, travel) - MOVER_NEAR,
  ] as const;
  const maxs = [
    bounds.maxX + MOVER_NEAR,
    bounds.maxY + MOVER_NEAR,
    bounds.maxZ + Math.max(0, travel) + MOVER_NEAR,
  ] as const;
  return new Volume({ box: [mins, maxs] });
}
