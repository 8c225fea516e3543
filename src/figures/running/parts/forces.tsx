import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { type Box, pointIn, shifted } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { type Entry, NO_ENTRY } from './ledger.ts';

interface ForcesProps {
  hull: Box;
  entry: Entry | undefined;
  msec: number;
  zoom?: number;
}

/** The length of an arrow, in pixels, for a change of 1 u/s in each millisecond. */
const PIXELS_PER_CHANGE = 26;

/** Friction as an arrow back from the feet, and the keys as one forward, to one scale. */
export function Forces({ hull, entry = NO_ENTRY, msec, zoom = 1 }: ForcesProps): VNode {
  const arrows = [
    { tone: 'loss', name: 'friction', from: pointIn(hull, 0, 0.88), change: -entry.taken, side: 'left' },
    { tone: 'gain', name: 'keys', from: pointIn(hull, 1, 0.88), change: entry.added, side: 'right' },
  ] as const;
  return (
    <>
      {arrows.map(({ tone, name, from, change, side }) => {
        const tip = shifted(from, (zoom * PIXELS_PER_CHANGE * change) / msec, 0);
        return (
          <>
            <Arrow from={from} to={tip} tone={tone} width={3.5} />
            {Math.abs(change) > 0.005 && <Label text={name} at={tip} side={side} gap={7} tone={tone} crowded="hide" />}
          </>
        );
      })}
    </>
  );
}
