import type { VNode } from 'preact';
import { fixed } from '../../../drawing/format.ts';
import { type Box, clamp, inset } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Line, Rect } from '../../../drawing/shapes.tsx';
import { type BlockJump, blockJump, HUMAN } from './block-jump.ts';
import { approachOf, type Plan, TECHNIQUES, type Technique } from './techniques.ts';

export interface Entry {
  technique: Technique;
  takeOff: number;
  distance: number;
  /** How far the hull's front gets past the near block's edge. */
  reach: number;
  capped: boolean;
}

export function entryOf(technique: Technique, { stats, gap, spare, capped }: BlockJump): Entry {
  return { technique, takeOff: stats.prestrafe, distance: stats.distance, reach: gap + spare, capped };
}

/** A jump is measured where it comes down, so any block will do for the comparison. */
const ANY_BLOCK = 265;

export function* sweepLeague({ deep, ...plan }: Plan & { deep: boolean }): Generator<number, Entry[]> {
  const techniques = Object.keys(TECHNIQUES) as Technique[];
  const entries: Entry[] = [];
  for (const technique of techniques) {
    entries.push(entryOf(technique, blockJump(approachOf(technique, plan), HUMAN, ANY_BLOCK, deep)));
    yield entries.length / techniques.length;
  }
  return entries;
}

const [SHORTEST, LONGEST] = [200, 300];
const HEADING = 22;

interface LeagueProps {
  box: Box;
  entries: Entry[];
  /** Takes the place of its technique's entry, which may be out of date. */
  chosen: Entry;
  gap: number;
}

/** Every technique's speed at the jump and its distance, as a bar that must reach the block's line. */
export function League({ box, entries, chosen, gap }: LeagueProps): VNode {
  const pitch = (box.height - HEADING) / entries.length;
  const track = inset(box, { left: 184, right: 46, top: HEADING });
  const xOf = (distance: number): number =>
    track.x + track.width * clamp((distance - SHORTEST) / (LONGEST - SHORTEST), 0.02, 1);
  const [speedX, distanceX] = [track.x - 6, box.x + box.width - 4];
  const pinned = { gap: 0, crowded: 'fixed', bare: true, side: 'left' } as const;

  function row(entry: Entry, place: number): VNode {
    const { technique, takeOff, distance, reach, capped } = entry;
    const y = track.y + (place + 0.5) * pitch;
    const tone = reach > gap ? 'gain' : 'loss';
    const isChosen = entry === chosen;
    return (
      <>
        {isChosen && <Rect box={{ ...box, y: y - pitch / 2, height: pitch }} radius={5} />}
        <Label
          text={TECHNIQUES[technique]}
          at={[box.x + 4, y]}
          {...pinned}
          side="right"
          tone={isChosen ? 'ink' : 'muted'}
          face={isChosen ? 'bold' : 'plain'}
        />
        <Label
          text={fixed(takeOff, 1)}
          at={[speedX, y]}
          face="number"
          tone={capped ? 'loss' : 'velocity'}
          {...pinned}
        />
        <Rect
          box={{ x: track.x, y: y - 4, width: xOf(distance) - track.x, height: 8 }}
          tone={tone}
          opacity={isChosen ? 1 : 0.5}
          radius={2}
        />
        <Label text={fixed(distance, 1)} at={[distanceX, y]} face="number" tone={tone} {...pinned} />
      </>
    );
  }

  return (
    <>
      <Label text="take-off, u/s" at={[speedX, box.y + 10]} tone="velocity" face="plain" {...pinned} />
      <Label text="distance, u" at={[distanceX, box.y + 10]} face="plain" {...pinned} />
      {entries.map((entry, place) => row(entry.technique === chosen.technique ? chosen : entry, place))}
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
