import type { VNode } from 'preact';
import { type Box, boxAround, clamp, inset, type Point, pointIn } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Boxes, Rect } from '../../../drawing/shapes.tsx';
import type { Run } from './luck.ts';

const [TITLE, ROW] = [20, 24];
/** Room for one height, for a run such as 418–419, and for one such as 4018–4019. */
const [SHORT_CELL, LONG_CELL, LONGEST_CELL] = [40, 62, 78];

export function listHeight(rows: number): number {
  return TITLE + rows * ROW;
}

interface LuckyListProps {
  box: Box;
  title: string;
  runs: readonly Run[];
  drop: number;
}

/** The drops that work, written out: as many as fit, round the chosen one. Pressing one chooses it. */
export function LuckyList({ box, title, runs, drop }: LuckyListProps): VNode {
  const grid = inset(box, { top: TITLE });
  const runCell = (runs.at(-1)?.[1] ?? 0) < 1000 ? LONG_CELL : LONGEST_CELL;
  const columns = Math.floor(grid.width / (runs.some(([first, last]) => last > first) ? runCell : SHORT_CELL));
  const rows = Math.round(grid.height / ROW);
  const [pitch, size] = [grid.width / columns, columns * rows];
  const row = Math.round(runs.filter(([, last]) => last < drop).length / columns - rows / 2);
  const start = clamp(row * columns, 0, Math.max(0, runs.length - size));
  const cells = runs.slice(start, start + size).map(([first, last], place) => ({
    text: first === last ? `${first}` : `${first}–${last}`,
    chosen: drop >= first && drop <= last,
    first,
    chip: boxAround(
      [grid.x + ((place % columns) + 0.5) * pitch, grid.y + (Math.floor(place / columns) + 0.5) * ROW],
      pitch - 4,
      ROW - 4,
    ),
  }));
  const dropAt = ([x, y]: Point): number =>
    cells[Math.floor((y - grid.y) / ROW) * columns + Math.floor((x - grid.x) / pitch)]?.first ?? drop;
  const chosen = cells.find((cell) => cell.chosen);
  const shown = runs.length > size ? `, from ${runs[start]?.[0]} to ${runs[start + size - 1]?.[1]}` : '';
  const pinned = { crowded: 'fixed', bare: true } as const;
  return (
    <>
      <Label
        text={title + shown}
        short={title}
        room={box.width}
        at={[box.x, box.y + 8]}
        side="right"
        gap={2}
        tone="gain"
        {...pinned}
      />
      <Boxes boxes={cells.map(({ chip }) => chip)} />
      {chosen && <Rect box={chosen.chip} tone="gain" />}
      {cells.map((cell) => (
        <Label
          text={cell.text}
          at={pointIn(cell.chip, 0.5, 0.5)}
          side="centre"
          face="number"
          tone={cell === chosen ? 'card' : 'ink'}
          {...pinned}
        />
      ))}
      <DragArea box={grid} cursor="pointer" valuesAt={(point) => ({ drop: dropAt(point) })} />
    </>
  );
}
