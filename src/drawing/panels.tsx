import { sum } from 'd3-array';
import type { VNode } from 'preact';
import { type Box, inset } from './geometry.ts';
import { Label } from './label.tsx';

/** What a panel asks for. A bare number is a weight. */
export interface PanelWish {
  /** The panel's share of the room, against the other panels' weights. */
  weight?: number;
  /** Its weight when the panels are stacked, if that differs. */
  stacked?: number;
  /** The narrowest that the panel may be, in pixels. */
  least?: number;
  /** Written above it by `Headings`. The second text stands in where the first is too wide. */
  heading?: string | readonly [long: string, short: string];
}

/** The room to draw in, below any heading. */
export interface Panel extends Box {
  heading: PanelWish['heading'];
}

/** With this least width, two panels sit side by side in a wide picture and stack on a phone. */
const LEAST_WIDTH = 200;
const [GAP, HEADING_HEIGHT, HEADING_INDENT] = [8, 22, 12];

/** Shares out a length by weight, and then takes from the roomier parts what the others lack of their least. */
function share(length: number, weights: number[], leasts: number[]): number[] {
  const total = sum(weights);
  const spare = weights.map((weight, index) => (length * weight) / total - (leasts[index] ?? 0));
  const kept = (length - sum(leasts)) / (sum(spare, (each) => Math.max(0, each)) || 1);
  return spare.map((each, index) => (leasts[index] ?? 0) + Math.max(0, each) * kept);
}

/** Divides a box into panels: side by side if each can have its least width, and otherwise stacked. */
export function panels<const Wishes extends readonly (number | PanelWish)[]>(
  box: Box,
  wishes: Wishes,
): { -readonly [Index in keyof Wishes]: Panel } {
  const asked = wishes.map((wish): PanelWish => (typeof wish === 'number' ? { weight: wish } : wish));
  const gaps = GAP * (asked.length - 1);
  const leasts = asked.map(({ least = LEAST_WIDTH }) => least);
  const beside = sum(leasts) + gaps <= box.width;
  const weights = asked.map(({ weight = 1, stacked = weight }) => (beside ? weight : stacked));
  const lengths = beside ? share(box.width - gaps, weights, leasts) : share(box.height - gaps, weights, []);
  return lengths.map((length, index): Panel => {
    const offset = sum(lengths.slice(0, index)) + index * GAP;
    const [from, to] = [Math.round(offset), Math.round(offset + length)];
    const room = beside
      ? { ...box, x: box.x + from, width: to - from }
      : { ...box, y: box.y + from, height: to - from };
    const heading = asked[index]?.heading;
    return { ...inset(room, { top: heading ? HEADING_HEIGHT : 0 }), heading };
  }) as { [Index in keyof Wishes]: Panel };
}

/** Writes the headings that these panels left room for. */
export function Headings({ of }: { of: readonly Panel[] }): VNode {
  const labels = of.map(({ x, y, width, heading }) => {
    if (!heading) return null;
    const [text, short] = typeof heading === 'string' ? [heading] : heading;
    const at = [x + HEADING_INDENT, y - HEADING_HEIGHT / 2] as const;
    return (
      <Label {...{ text, short, at }} room={width - HEADING_INDENT} side="right" gap={0} tone="ink" crowded="fixed" />
    );
  });
  return <>{labels}</>;
}
