import type { Range } from '../../drawing/geometry.ts';
import type { Span } from '../edit/commands.ts';

/** Divides a span into at most `most` equal parts, which are single frames if it is short enough. */
export function buckets([first, last]: Span, most: number): Span[] {
  const size = Math.ceil((last - first + 1) / most);
  return Array.from({ length: Math.ceil((last - first + 1) / size) }, (_, bucket) => [
    first + bucket * size,
    Math.min(last, first + (bucket + 1) * size - 1),
  ]);
}

export function extent(read: (frame: number) => number, [first, last]: Span): Range {
  let [low, high] = [Infinity, -Infinity];
  for (let frame = first; frame <= last; frame++) {
    const value = read(frame);
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return [low, high];
}

/** The stretches in which a flag is set. Where frames share a bucket, one is enough, so that no short press is lost. */
export function stretches(flags: Uint16Array, parts: readonly Span[], flag: number): { first: number; last: number }[] {
  const found: { first: number; last: number }[] = [];
  for (const [first, last] of parts) {
    let frame = first;
    while (frame <= last && ((flags[frame] as number) & flag) === 0) frame++;
    if (frame > last) continue;
    const open = found.at(-1);
    if (open?.last === first - 1) open.last = last;
    else found.push({ first, last });
  }
  return found;
}
