import type { Brush, State } from '../../run.ts';
import { changesOf } from '../../state.ts';
import { type Plane, Volume } from '../../world/volume.ts';
import { MOVER_DEFAULTS, MOVER_NEAR, NEVER } from './facts.ts';

/** Where a mover is on its way. */
export class MoverState {
  /** The height above its resting place, between 0 and `travel`. */
  offset = 0;
  moving = false;
  /** The mover is at its far stop, or on the way there. */
  outbound = false;
  waitingSince = NEVER;
}

const AT_REST = new MoverState();

/** A lift or a door. */
export class Mover extends MoverState {
  readonly brush: Brush;
  readonly plan: Required<Pick<Brush, 'travel' | keyof typeof MOVER_DEFAULTS>>;
  readonly rest: Volume;
  /** All the space in which the mover can meet a player or be set off by one. */
  readonly shaft: Volume;
  /** The mover's solid, where it is now. */
  readonly volume: Volume;

  constructor(rest: Volume) {
    super();
    const { brush } = rest;
    const usual = MOVER_DEFAULTS;
    const { travel = 0, speed = usual.speed, wait = usual.wait, damage = usual.damage } = brush;
    this.brush = brush;
    this.plan = {
      travel,
      speed,
      wait,
      damage,
      crusher: brush.crusher ?? usual.crusher,
      trigger: brush.trigger ?? usual.trigger,
    };
    this.rest = rest;
    this.shaft = shaftOf(rest, travel);
    this.volume = new Volume(brush);
    this.volume.span = this.shaft.bounds;
  }

  get state(): State {
    return changesOf(this, AT_REST);
  }

  isAtRest(): boolean {
    return !this.moving && !this.outbound && this.plan.trigger !== 'loop';
  }

  setOff(): void {
    this.moving = true;
    this.outbound = !this.outbound;
  }

  place(offset: number): void {
    this.offset = offset;
    placeAbove(this.volume, this.rest, offset);
  }
}

function shaftOf({ bounds: { minX, minY, minZ, maxX, maxY, maxZ } }: Volume, travel: number): Volume {
  const mins = [minX - MOVER_NEAR, minY - MOVER_NEAR, minZ + Math.min(0, travel) - MOVER_NEAR] as const;
  const maxs = [maxX + MOVER_NEAR, maxY + MOVER_NEAR, maxZ + Math.max(0, travel) + MOVER_NEAR] as const;
  return new Volume({ box: [mins, maxs] });
}

/** Moves a volume to `height` above another of the same brush. */
function placeAbove({ bounds, cuts }: Volume, rest: Volume, height: number): void {
  bounds.minZ = rest.bounds.minZ + height;
  bounds.maxZ = rest.bounds.maxZ + height;
  for (let index = 0; index < cuts.length; index++) {
    const { normal, offset } = rest.cuts[index] as Plane;
    (cuts[index] as Plane).offset = offset + normal.z * height;
  }
}
