const FINEST = 1e6;

/**
 * The name of a frame length's rate: the shortest number that gives that length back when it is typed. A game with
 * `whole` milliseconds rounds the length down, so 16 ms is 62 fps there, as 63 would give 15.
 */
export function fpsOf(msec: number, whole = true): string {
  for (let scale = 1; ; scale *= 10) {
    const fps = (whole ? Math.floor : Math.round)((1000 * scale) / msec) / scale;
    const length = whole ? Math.floor(1000 / fps) : 1000 / fps;
    if (length.toFixed(3) === msec.toFixed(3) || scale === FINEST) return String(fps);
  }
}
