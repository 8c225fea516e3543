/** Nearly all work is done within the first stretch. The rest goes on in short ones, between which the page responds. */
export const STRETCH_MSEC = { first: 150, later: 30 };

/** Calls `work` for one short stretch after another, until it says that it is done. Returns a function that stops it sooner. */
export function inBackground(work: (msec: number) => boolean): () => void {
  let timer = setTimeout(function carryOn(): void {
    if (!work(STRETCH_MSEC.later)) timer = setTimeout(carryOn);
  });
  return () => clearTimeout(timer);
}
