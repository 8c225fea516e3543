/** An upright box around an origin: `bottom` and `top` are heights above it. */
export class Hull {
  readonly halfWidth: number = 0;
  readonly bottom: number = 0;
  readonly top: number = 0;

  constructor(halfWidth: number, { bottom, top }: { bottom: number; top: number }) {
    this.halfWidth = halfWidth;
    this.bottom = bottom;
    this.top = top;
  }
}

/** The hull of a ray. */
export const POINT = new Hull(0, { bottom: 0, top: 0 });
