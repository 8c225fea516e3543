import type { VNode } from 'preact';
import { fixed } from '../../../drawing/format.ts';
import { type Box, clamp, inset } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Line, Rect } from '../../../drawing/shapes.tsx';
import type { Entry } from './league.ts';
import { TECHNIQUES } from './techniques.ts';

const [SHORTEST, LONGEST] = [200, 285];
const HEADING = 22;

interface LeagueProps {
  box: Box;
  entries: Entry[];
  gap: number;
}

/** Every technique's speed at the jump and its distance, as a bar that must reach the block's line. */
export function League({ box, entries, gap }: LeagueProps): VNode {
  const pitch = (box.height - HEADING) / entries.length;
  const track = inset(box, { left: 184, right: 46, top: HEADING });
  const [shortest, longest] = [Math.min(SHORTEST, gap - 20), Math.max(LONGEST, gap + 10)];
  const xOf = (distance: number): number =>
    track.x + track.width * clamp((distance - shortest) / (longest - shortest), 0.02, 1);
  const [speedX, distanceX] = [track.x - 6, box.x + box.width - 4];
  const pinned = { gap: 0, crowded: 'fixed', bare: true, side: 'left' } as const;

  function row(entry: Entry, place: number): VNode {
    const { technique, takeOff, distance, reach, made, capped } = entry;
    const y = track.y + (place + 0.5) * pitch;
    const tone = made ? 'gain' : 'loss';
    return (
      <>
        <Label text={TECHNIQUES[technique]} at={[box.x + 4, y]} {...pinned} side="right" tone="ink" face="plain" />
        <Label
          text={fixed(takeOff, 1)}
          at={[speedX, y]}
          face="number"
          tone={capped ? 'loss' : 'velocity'}
          {...pinned}
        />
        <Rect box={{ x: track.x, y: y - 7, width: xOf(reach) - track.x, height: 14 }} tone={tone} radius={2} />
        <Label text={fixed(distance, 1)} at={[distanceX, y]} face="number" tone={tone} {...pinned} />
      </>
    );
  }

  return (
    <>
      <Label text="take-off, u/s" at={[speedX, box.y + 10]} tone="velocity" face="plain" {...pinned} />
      <Label text="distance, u" at={[distanceX, box.y + 10]} face="plain" {...pinned} />
      {track.width > 300 && (
        <Label text={`${gap} block`} at={[xOf(gap), box.y + 10]} tone="ink" {...pinned} side="centre" crowded="hide" />
      )}
      {entries.map(row)}
      <Line
        points={[
          [xOf(gap), track.y],
          [xOf(gap), track.y + track.height],
        ]}
        tone="ink"
        width={1.5}
      />
    </>
  );
}
