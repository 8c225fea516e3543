const HAIR = 1e-9;

/** An upright box around an origin: `bottom` and `top` are heights above it. */
export class Hull {
  readonly halfWidth: number = NaN;
  readonly bottom: number = NaN;
  readonly top: number = NaN;

  constructor(halfWidth: number, { bottom, top }: { bottom: number; top: number }) {
    this.halfWidth = halfWidth;
    this.bottom = bottom;
    this.top = top;
  }
}

/**
 * A hull that is a hair smaller, so that touching something with it means being strictly inside it with the original.
 */
export function shrunk({ halfWidth, bottom, top }: Hull): Hull {
  return new Hull(halfWidth - HAIR, { bottom: bottom + HAIR, top: top - HAIR });
}

/** The hull of a ray. */
export const POINT = new Hull(0, { bottom: 0, top: 0 });
export const INNER_POINT = shrunk(POINT);
/** A missile with this much space around its path cannot graze anything. */
export const ELBOW_ROOM = new Hull(1, { bottom: -1, top: 1 });
