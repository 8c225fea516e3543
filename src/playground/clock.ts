/** After a longer stall the game carries on from where it was, instead of racing to catch up. */
const LONGEST_STALL_MSEC = 250;

/** Turns display frames of any length into game frames of one length. */
export class FixedClock {
  /** How far the present is through the next game frame, from 0 to 1. */
  blend = 0;

  /**
   * Calls `step` for each game frame that ends during a display frame, with the share of the display frame that has
   * passed by then. `realMsec` says how long the next game frame lasts on the wall clock.
   */
  advance(elapsedMsec: number, realMsec: () => number, step: (share: number) => void): void {
    const span = Math.min(Math.max(0, elapsedMsec), LONGEST_STALL_MSEC);
    let passed = 0;
    for (let due = (1 - this.blend) * realMsec(); passed + due <= span; due = realMsec()) {
      passed += due;
      this.blend = 0;
      step(span > 0 ? passed / span : 1);
    }
    this.blend += (span - passed) / realMsec();
  }
}
