import type { VNode } from 'preact';
import { fixed } from '../../../drawing/format.ts';
import { type Box, clamp, inset } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Line, Rect } from '../../../drawing/shapes.tsx';
import { CAP } from './block-jump.ts';
import type { Entry } from './league.ts';
import { TECHNIQUES } from './techniques.ts';

/** The speeds at the two ends of a bar's track, in u/s. */
const [SLOWEST, FASTEST] = [200, 335];
const HEADING = 22;

interface LeagueProps {
  box: Box;
  entries: Entry[];
}

/** Every technique's speed at the jump, as a bar that must stop short of the cap, and its distance. */
export function League({ box, entries }: LeagueProps): VNode {
  const pitch = (box.height - HEADING) / entries.length;
  const track = inset(box, { left: 184, right: 46, top: HEADING });
  const xOf = (speed: number): number =>
    track.x + track.width * clamp((speed - SLOWEST) / (FASTEST - SLOWEST), 0.02, 1);
  const [speedX, distanceX] = [track.x - 6, box.x + box.width - 4];
  const pinned = { gap: 0, crowded: 'fixed', bare: true, side: 'left' } as const;

  function row(entry: Entry, place: number): VNode {
    const { technique, takeOff, distance, made, capped } = entry;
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
        <Rect
          box={{ x: track.x, y: y - 7, width: xOf(takeOff) - track.x, height: 14 }}
          tone={capped ? 'loss' : 'velocity'}
          radius={2}
        />
        <Label text={fixed(distance, 1)} at={[distanceX, y]} face="number" tone={tone} {...pinned} />
      </>
    );
  }

  return (
    <>
      <Label text="take-off, u/s" at={[speedX, box.y + 10]} tone="velocity" face="plain" {...pinned} />
      <Label
        text="distance, u"
        short="jump"
        room={track.width / 2}
        at={[distanceX, box.y + 10]}
        face="plain"
        {...pinned}
      />
      <Label
        text={`the cap, ${CAP} u/s`}
        short="cap"
        room={track.width / 2}
        at={[xOf(CAP), box.y + 10]}
        tone="ink"
        {...pinned}
        side="centre"
      />
      {entries.map(row)}
      <Line
        points={[
          [xOf(CAP), track.y],
          [xOf(CAP), track.y + track.height],
        ]}
        tone="ink"
        width={1.5}
      />
    </>
  );
}
