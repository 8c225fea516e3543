import type { VNode } from 'preact';
import { fixed } from '../../../drawing/format.ts';
import { type Box, pointIn } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Rect } from '../../../drawing/shapes.tsx';
import type { BlockJump } from './block-jump.ts';

/** What a KZ server prints after a jump. */
export function StatsCard({ box, jump: { stats } }: { box: Box; jump: BlockJump }): VNode {
  const columns: [string, string, Tone][] = [
    ['Distance', fixed(stats.distance, 1), 'ink'],
    ['Prestrafe', fixed(stats.prestrafe, 1), 'velocity'],
    ['Max speed', fixed(stats.maxSpeed, 1), 'velocity'],
    ['Gain', fixed(Number(stats.maxSpeed.toFixed(1)) - Number(stats.prestrafe.toFixed(1)), 1), 'gain'],
    ['Strafes', `${stats.strafes}`, 'wish'],
  ];
  const pinned = { gap: 0, crowded: 'fixed', bare: true } as const;
  return (
    <>
      <Rect box={box} radius={6} />
      {columns.map(([name, value, tone], column) => {
        const at = pointIn(box, (column + 0.5) / columns.length, 0.5);
        return (
          <>
            <Label text={name} at={at} side="above" face="plain" size={11.5} {...pinned} />
            <Label text={value} at={at} side="below" face="number" size={13} tone={tone} {...pinned} />
          </>
        );
      })}
    </>
  );
}
