import type { VNode } from 'preact';
import { fixed } from '../../../drawing/format.ts';
import type { Box } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Rect } from '../../../drawing/shapes.tsx';
import type { BlockJump } from './block-jump.ts';

/** What a KZ server prints after a jump. */
export function StatsCard({ box, jump: { stats, flight } }: { box: Box; jump: BlockJump }): VNode {
  const rows: [string, string, Tone][] = [
    ['Distance', fixed(stats.distance, 1), 'ink'],
    ['Prestrafe', fixed(stats.prestrafe, 1), 'velocity'],
    ['Max speed', fixed(stats.maxSpeed, 1), 'velocity'],
    ['Gain', fixed(Number(stats.maxSpeed.toFixed(1)) - Number(stats.prestrafe.toFixed(1)), 1), 'gain'],
    ['Strafes', `${stats.strafes}`, 'wish'],
    ['Sync', `${fixed(100 * stats.sync)}%`, 'gain'],
    ['Frames', `${flight.frames}`, 'ink'],
  ];
  const pinned = { gap: 10, crowded: 'fixed', bare: true } as const;
  return (
    <>
      <Rect box={box} radius={6} />
      {rows.map(([name, value, tone], row) => {
        const y = box.y + 5 + ((row + 0.5) * (box.height - 10)) / rows.length;
        return (
          <>
            <Label text={name} at={[box.x, y]} side="right" face="plain" {...pinned} />
            <Label
              text={value}
              at={[box.x + box.width, y]}
              side="left"
              face="number"
              size={13}
              tone={tone}
              {...pinned}
            />
          </>
        );
      })}
    </>
  );
}
