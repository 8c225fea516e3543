import type { VNode } from 'preact';
import { type Box, boxBetween, type Point } from '../../../drawing/geometry.ts';
import type { Tone } from '../../../drawing/palette.ts';
import { Boxes } from '../../../drawing/shapes.tsx';
import type { Frame } from '../../../recording/frame.ts';

/** Places an amount, on a tick that need not be whole, in the picture. */
export type Gauge = (tick: number, amount: number) => Point;

/** A gauge that spreads the ticks from 0 to `last` across a box, with `most` at its top. */
export function gaugeIn(box: Box, last: number, most: number): Gauge {
  return (tick, amount) => [box.x + ((tick + 0.5) / (last + 1)) * box.width, box.y + box.height * (1 - amount / most)];
}

interface TickBarsProps {
  gauge: Gauge;
  frames: readonly Frame[];
  now: number;
  tone: Tone;
  from?(frame: Frame): number;
  to(frame: Frame): number;
}

/** A bar for each tick. Those after the one on show are faint. */
export function TickBars({ gauge, frames, now, tone, from = () => 0, to }: TickBarsProps): VNode {
  const barsOf = (some: Frame[]): Box[] =>
    some.map((frame) => boxBetween(gauge(frame.index - 0.42, from(frame)), gauge(frame.index + 0.42, to(frame))));
  return (
    <>
      <Boxes boxes={barsOf(frames.filter(({ index }) => index <= now))} tone={tone} opacity={0.75} />
      <Boxes boxes={barsOf(frames.filter(({ index }) => index > now))} tone={tone} opacity={0.35} />
    </>
  );
}
