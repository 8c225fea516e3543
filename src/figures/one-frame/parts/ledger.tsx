import type { VNode } from 'preact';
import { fixed } from '../../../drawing/format.ts';
import { type Box, inset, type Point } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Dots, Line, Rect } from '../../../drawing/shapes.tsx';
import type { Stage } from '../../../recording/stages.ts';
import { titleOf } from './stage-words.ts';

interface Column {
  heading: string;
  tone: Tone;
  /** Its right edge, as a share of the width. */
  edge: number;
  text(stage: Stage): string;
}

const COLUMNS: Column[] = [
  { heading: 'forward\nu/s', tone: 'velocity', edge: 0.41, text: ({ vx }) => fixed(vx, 1) },
  { heading: 'up\nu/s', tone: 'velocity', edge: 0.565, text: ({ vz }) => fixed(vz, 1) },
  { heading: 'along\nu', tone: 'ink', edge: 0.71, text: ({ x }) => fixed(x, 1) },
  { heading: 'feet\nu', tone: 'ink', edge: 0.85, text: ({ feet }) => fixed(feet, 2) },
];

const HEADING = 36;
export const MOST_STAGES = 9;

interface LedgerProps {
  box: Box;
  stages: Stage[];
  /** The rows on show. */
  first: number;
  last: number;
}

/** A row for each stage, filled in so far with only the numbers that it changed. Pressing a row shows that stage. */
export function Ledger({ box, stages, first, last }: LedgerProps): VNode {
  const rows = inset(box, { top: HEADING });
  const pitch = rows.height / (MOST_STAGES + 1);
  const x = (share: number): number => box.x + box.width * share;
  const y = (row: number): number => rows.y + (row + 0.5) * pitch;
  const cell = { side: 'left', gap: 0, crowded: 'fixed', bare: true } as const;
  const groundDots = (onGround: boolean): Point[] =>
    stages.flatMap((stage, row) => (row <= last && stage.onGround === onGround ? [[x(0.95), y(row)] as const] : []));
  return (
    <>
      <Rect
        box={{ ...rows, y: y(first - 0.5), height: pitch * (last - first + 1) }}
        tone="wish"
        opacity={0.13}
        radius={5}
      />
      <Line
        points={[
          [x(0), rows.y - 1],
          [x(1), rows.y - 1],
        ]}
        tone="line"
      />
      {COLUMNS.map(({ heading, tone, edge }) => (
        <Label text={heading} at={[x(edge), box.y + HEADING / 2 - 1]} tone={tone} face="plain" {...cell} />
      ))}
      <Label text={'on\nground'} at={[x(0.995), box.y + HEADING / 2 - 1]} tone="gain" face="plain" {...cell} />
      {stages.map((stage, row) => {
        const before = stages[row - 1];
        const done = row <= last;
        const changed = COLUMNS.filter(({ text }) => done && (!before || text(before) !== text(stage)));
        const name = `${row} ${titleOf(stage, stages)}`;
        const tone = row >= first && done ? 'wish' : done ? 'ink' : 'muted';
        return (
          <>
            <Label
              {...cell}
              text={name}
              at={[x(0.015), y(row)]}
              side="right"
              tone={tone}
              face={row >= first && done ? 'bold' : 'plain'}
            />
            {changed.map(({ text, edge, tone }) => (
              <Label text={text(stage)} at={[x(edge), y(row)]} tone={tone} face="number" {...cell} />
            ))}
          </>
        );
      })}
      <Dots points={groundDots(true)} tone="gain" size={9} />
      <Dots points={groundDots(false)} tone="muted" size={3} />
      <DragArea box={rows} cursor="pointer" valuesAt={([, down]) => ({ stage: Math.floor((down - rows.y) / pitch) })} />
    </>
  );
}
