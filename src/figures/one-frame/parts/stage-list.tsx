import type { VNode } from 'preact';
import { brief, signed } from '../../../drawing/format.ts';
import type { Box, Point } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Dots, Line, Rect } from '../../../drawing/shapes.tsx';
import type { Stage } from '../../../recording/stages.ts';
import { titleOf } from './stage-words.ts';

export const MOST_STAGES = 9;
/** Changes smaller than this would be written as zero. */
const LEAST_CHANGE = 0.05;

/** The main thing that a stage changed, in a word or two. */
function effectOf(before: Stage, after: Stage): string | undefined {
  const [forward, up] = [after.vx - before.vx, after.vz - before.vz];
  const travel = Math.hypot(after.x - before.x, after.feet - before.feet);
  if (after.onGround && !before.onGround) return 'lands';
  if (travel > LEAST_CHANGE) return `${brief(travel, 1)} u`;
  if (Math.abs(forward) > LEAST_CHANGE && after.name !== 'jump') return `${signed(forward, 1)} u/s`;
  return Math.abs(up) > LEAST_CHANGE ? `${signed(up, 1)} up` : undefined;
}

interface StageListProps {
  box: Box;
  stages: Stage[];
  /** The first and last of the stages on show. */
  first: number;
  last: number;
}

/** The stages as stops on a line, with the effect of each one reached so far. Pressing a stop shows that stage. */
export function StageList({ box, stages, first, last }: StageListProps): VNode {
  const pitch = box.height / (MOST_STAGES + 1);
  const at = (indent: number, row: number): Point => [box.x + indent, box.y + (row + 0.5) * pitch];
  const stops = stages.map((_, row) => at(14, row));
  const text = { gap: 0, crowded: 'fixed', bare: true } as const;
  return (
    <>
      <Rect
        box={{ ...box, y: box.y + first * pitch, height: pitch * (last - first + 1) }}
        tone="wish"
        opacity={0.13}
        radius={5}
      />
      <Line points={stops} tone="line" width={2} />
      <Line points={stops.slice(0, last + 1)} tone="wish" width={2} />
      <Dots points={stops} tone="muted" size={5} />
      <Dots points={stops.slice(0, last + 1)} tone="wish" size={9} />
      {stages.map((stage, row) => {
        const [before, reached] = [stages[row - 1], row <= last];
        const current = reached && row >= first;
        const effect = reached && before && effectOf(before, stage);
        const tone = current ? 'wish' : reached ? 'ink' : 'muted';
        return (
          <>
            <Label
              text={titleOf(stage, stages)}
              at={at(28, row)}
              side="right"
              tone={tone}
              face={current ? 'bold' : 'plain'}
              {...text}
            />
            {effect && (
              <Label text={effect} at={at(box.width - 8, row)} side="left" tone={tone} face="number" {...text} />
            )}
          </>
        );
      })}
      <DragArea box={box} cursor="pointer" valuesAt={([, down]) => ({ stage: Math.floor((down - box.y) / pitch) })} />
    </>
  );
}
