import type { VNode } from 'preact';
import { fixed } from '../../../drawing/format.ts';
import { type Box, clamp, inset } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Line, Rect } from '../../../drawing/shapes.tsx';
import type { BlockJump } from './block-jump.ts';
import { TECHNIQUES, type Technique } from './techniques.ts';

export interface Entry extends BlockJump {
  technique: Technique;
}

const [SHORTEST, LONGEST] = [200, 300];
const HEADING = 22;

/** Every technique's speed at the jump and its distance, as a bar that must reach the block's line. */
export function League({
  box,
  entries,
  chosen,
  narrow,
}: {
  box: Box;
  entries: Entry[];
  chosen: Entry;
  narrow: boolean;
}): VNode {
  const pitch = (box.height - HEADING) / entries.length;
  const track = inset(box, { left: narrow ? 182 : 8, right: narrow ? 44 : 50 });
  const xOf = (distance: number): number =>
    track.x + track.width * clamp((distance - SHORTEST) / (LONGEST - SHORTEST), 0.02, 1);
  const [right, line] = [box.x + box.width, xOf(chosen.gap)];
  const speedX = narrow ? track.x - 6 : right - 6;
  const pinned = { gap: 0, crowded: 'fixed', bare: true } as const;
  const heading = { ...pinned, face: 'plain' } as const;
  return (
    <>
      <Label text="take-off, u/s" at={[speedX, box.y + 10]} side="left" tone="velocity" {...heading} />
      <Label
        text={narrow ? 'distance, u' : 'bars: distance, u'}
        at={[narrow ? right - 6 : track.x, box.y + 10]}
        side={narrow ? 'left' : 'right'}
        {...heading}
      />
      {entries.map((entry, row) => {
        const { technique, stats, capped, made } = entry;
        const top = box.y + HEADING + row * pitch;
        const [nameY, barY] = narrow ? [top + pitch / 2, top + pitch / 2] : [top + pitch * 0.3, top + pitch * 0.68];
        const tone = made ? 'gain' : 'loss';
        return (
          <>
            {entry === chosen && <Rect box={{ ...box, y: top, height: pitch }} radius={5} />}
            <Label
              text={TECHNIQUES[technique]}
              at={[box.x + (narrow ? 4 : 8), nameY]}
              side="right"
              tone="ink"
              {...pinned}
              face={entry === chosen ? 'bold' : 'plain'}
            />
            <Label
              text={`${capped && !narrow ? 'cut ' : ''}${fixed(stats.prestrafe, 1)}`}
              at={[speedX, nameY]}
              side="left"
              face="number"
              tone={capped ? 'loss' : 'velocity'}
              {...pinned}
            />
            <Rect
              box={{ x: track.x, y: barY - 4, width: xOf(stats.distance) - track.x, height: 8 }}
              tone={tone}
              opacity={entry === chosen ? 1 : 0.5}
              radius={2}
            />
            <Line
              points={[
                [line, barY - 7],
                [line, barY + 7],
              ]}
              tone="ink"
              width={1.5}
            />
            <Label
              text={fixed(stats.distance, 1)}
              at={[right - 6, barY]}
              side="left"
              face="number"
              tone={tone}
              {...pinned}
            />
          </>
        );
      })}
    </>
  );
}
