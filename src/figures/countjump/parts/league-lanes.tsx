import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, type Point, shifted, splitColumns } from '../../../drawing/geometry.ts';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Rect } from '../../../drawing/shapes.tsx';
import type { Entry } from './league.ts';
import { TECHNIQUES } from './techniques.ts';

/** The pixels kept for the names on the near block, and for the distances on the far one. */
const [NAMES_WIDTH, DISTANCES_WIDTH] = [156, 60];
/** No jump reaches further than this, in units. */
const LONGEST = 272;

interface LeagueLanesProps {
  box: Box;
  entries: Entry[];
  gap: number;
}

/** The gap from above, with an arrow for each technique from the heel at take-off to the toe at landing. */
export function LeagueLanes({ box, entries, gap }: LeagueLanesProps): VNode {
  const scale = (box.width - NAMES_WIDTH - DISTANCES_WIDTH) / Math.max(LONGEST, gap);
  const pinned = { crowded: 'fixed', bare: true } as const;

  function lane({ technique, distance, reach, made, capped }: Entry, place: number): VNode {
    const y = box.y + ((place + 0.75) * box.height) / (entries.length + 0.25);
    const at = (x: number): Point => [box.x + NAMES_WIDTH + x * scale, y];
    const tone = made ? 'gain' : 'loss';
    const note = capped ? 'cut by the cap' : !made && 'falls short';
    return (
      <>
        <Label text={TECHNIQUES[technique]} at={at(0)} side="left" gap={8} tone="ink" face="plain" {...pinned} />
        <Arrow from={at(reach - distance)} to={at(reach)} tone={tone} width={3} />
        {note && (
          <Label text={note} at={shifted(at(reach), -10, 0)} side="above-left" gap={3} tone={tone} {...pinned} />
        )}
        <Label
          text={`${fixed(distance)} u`}
          at={[box.x + box.width - MARGIN / 2, y]}
          side="left"
          gap={0}
          tone="ink"
          face="number"
          {...pinned}
        />
      </>
    );
  }

  return (
    <>
      <Rect box={splitColumns(box, NAMES_WIDTH)[0]} tone="solid" />
      <Rect box={splitColumns(box, NAMES_WIDTH + gap * scale)[1]} tone="solid" />
      {entries.map(lane)}
    </>
  );
}
