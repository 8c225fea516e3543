import type { ComponentChildren, VNode } from 'preact';
import { type Box, boxBetween, inset, type Range, splitColumns, splitRows } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Magnifier } from '../../../drawing/magnifier.tsx';
import { Rect } from '../../../drawing/shapes.tsx';
import type { View } from '../../../drawing/view.ts';

/** Room for the lucky heights, the whole fall, and a close-up of its end. */
export function threePanels(box: Box, narrow: boolean): Record<'stripes' | 'stage' | 'glass', Box> {
  const [upper, below] = splitRows(box, narrow ? -134 : box.height);
  const [stripes, rest] = splitColumns(inset(upper, { bottom: 12 }), narrow ? 240 : 360, narrow ? 6 : 14);
  const glass = narrow
    ? inset(below, { top: 22, left: 14, right: 14, bottom: 2 })
    : inset(rest, { left: 150, top: 40, right: 14, bottom: 90 });
  return { stripes, stage: rest, glass };
}

interface FloorLensProps {
  view: View;
  lens: View;
  label: string;
  /** The heights at which the trick works, and their name. */
  band: Range;
  name: string;
  children: ComponentChildren;
}

export function FloorLens({ view, lens, label, band, name, children }: FloorLensProps): VNode {
  const [left, right] = lens.across;
  const layer = (from: number, to: number): Box => boxBetween(lens.at(left, from), lens.at(right, to));
  return (
    <Magnifier of={view} lens={lens} label={label}>
      <Rect box={layer(lens.up[0], 0)} tone="solid" />
      <Rect box={layer(...band)} tone="gain" opacity={0.35} />
      <Label
        text={name}
        at={lens.at(right, (band[0] + band[1]) / 2)}
        side="left"
        gap={6}
        tone="gain"
        bare
        crowded="fixed"
      />
      <Label text="floor" at={lens.at(right, lens.up[0])} side="above-left" gap={3} face="plain" bare crowded="hide" />
      {children}
    </Magnifier>
  );
}
