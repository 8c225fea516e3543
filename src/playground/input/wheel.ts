export type Roll = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode' | 'shiftKey' | 'timeStamp'>;

/** Browsers report about this many pixels for a notch, and may join several notches into one event. */
const NOTCH_PIXELS = 120;
/** Pixels in each `deltaMode`'s unit: a pixel, a line and a page. A notch is three lines or one page. */
const UNIT_PIXELS = [1, NOTCH_PIXELS / 3, NOTCH_PIXELS];
/** A roll that starts with less than this comes from a trackpad or a smooth wheel, which report many small steps. */
const LEAST_NOTCH_PIXELS = 30;
/** A longer silence ends a roll. */
const PAUSE_MSEC = 100;

/** How far a wheel event scrolls, in pixels. Positive is down. */
export function pixelsOf({ deltaMode, deltaX, deltaY, shiftKey }: Roll): number {
  // With Shift down, some systems turn the wheel sideways.
  return (deltaY || (shiftKey ? deltaX : 0)) * (UNIT_PIXELS[deltaMode] ?? 1);
}

export function wheelInput(roll: Roll): string {
  return pixelsOf(roll) < 0 ? 'WheelUp' : 'WheelDown';
}

/** Counts notches. A smooth roll gives one as it starts, and another for each notch's length that it travels. */
export class Wheel {
  private lastTime = -Infinity;
  private smooth = false;
  private travel = 0;

  notchesIn(roll: Roll): number {
    const pixels = Math.abs(pixelsOf(roll));
    if (pixels === 0) return 0;
    if (roll.timeStamp - this.lastTime > PAUSE_MSEC) {
      this.smooth = pixels < LEAST_NOTCH_PIXELS;
      this.travel = NOTCH_PIXELS;
    }
    this.lastTime = roll.timeStamp;
    if (!this.smooth) return Math.max(1, Math.round(pixels / NOTCH_PIXELS));
    const travel = this.travel + pixels;
    this.travel = travel % NOTCH_PIXELS;
    return Math.floor(travel / NOTCH_PIXELS);
  }
}
