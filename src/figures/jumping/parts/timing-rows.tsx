import { greatest } from 'd3-array';
import type { VNode } from 'preact';
import { Axes, chartIn } from '../../../drawing/chart.tsx';
import {
  type Box,
  boxAround,
  boxBetween,
  clamp,
  inset,
  type Point,
  pointIn,
  shifted,
} from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Line, Rect } from '../../../drawing/shapes.tsx';
import { textWidth } from '../../../drawing/text.ts';
import { PRESS, type Span, type TimingRow } from './timings.ts';

/** A ledge this low is walked onto. */
const STEP_HEIGHT = 18;

function nameOf(height: number): string {
  return height <= STEP_HEIGHT ? 'no jump' : `${height}`;
}

interface TimingRowsProps {
  box: Box;
  rows: TimingRow[];
  /** The index of the row that the cursor reads. */
  chosen: number;
  press: number;
  /** Paints every timing that reaches this ledge. Without it, only each row's best is painted and named. */
  ledge?: number;
}

/** A row per game: the tallest ledge for each moment of the press. */
export function TimingRows({ box, rows, chosen: chosenRow, press, ledge }: TimingRowsProps): VNode {
  const half = PRESS.step / 2;
  const named = rows.length > 1;
  const barTop = named ? 0.46 : 0.08;
  const middle = (barTop + 0.94) / 2;
  const area = inset(box, { top: 26, left: 14, right: 14, bottom: 24 });
  const chart = chartIn(area, [PRESS.min - half, PRESS.max + half], [rows.length, 0]);
  const pinned = { crowded: 'fixed', bare: true } as const;
  const styleOf = (row: number): { tone: 'ink' } | { face: 'plain' } =>
    row === chosenRow ? { tone: 'ink' } : { face: 'plain' };
  const heading = shifted(chart.at(half, 0), 0, -11);

  // Many spans are too thin for a number, so the cursor carries that of the one it is on.
  const under = rows[chosenRow]?.spans.findLast(([from]) => from <= press);
  const reading = nameOf(under?.[2] ?? 0);
  const tagWidth = textWidth(reading, 'number') + 8;
  const [x, y] = chart.at(press, chosenRow + middle);
  const cursor: Point = [clamp(x, area.x + tagWidth / 2, area.x + area.width - tagWidth / 2), y];

  function bestBars(spans: Span[], row: number): VNode {
    const best = Math.max(...spans.map(([, , height]) => height));
    const cellOf = (from: number, to: number): Box =>
      boxBetween(chart.at(from - half, row + barTop), chart.at(to + half, row + 0.94));
    const cells = spans.filter(([, , height]) => height === best).map(([from, to]) => cellOf(from, to));
    const longest = greatest(cells, ({ width }) => width) as Box;
    const start = pointIn(longest, 0, 0.5);
    // The words give way to the cursor's number.
    const room = Math.min(
      longest.width,
      cursor[0] > start[0] - tagWidth ? cursor[0] - tagWidth / 2 - start[0] : Infinity,
    );
    const words = ['best time to duck', 'best'].find((text) => textWidth(text, 'bold') + 8 < room);
    return (
      <>
        <Rect box={cellOf(PRESS.min, PRESS.max)} tone="muted" opacity={0.08} />
        {cells.map((cell) => (
          <Rect box={cell} tone="gain" opacity={row === chosenRow ? 0.6 : 0.3} />
        ))}
        {row === chosenRow && words && <Label text={words} at={start} side="right" tone="ink" {...pinned} />}
        <Label
          text={`best ledge: ${best} u`}
          at={chart.at(chart.across[1], row + 0.24)}
          side="left"
          gap={0}
          {...styleOf(row)}
          {...pinned}
        />
      </>
    );
  }

  function bar([from, to, height]: Span, row: number, chosen: boolean, works: boolean): VNode {
    const cell = boxBetween(chart.at(from - half, row + barTop), chart.at(to + half, row + 0.94));
    const text = nameOf(height);
    const fits = cell.width > textWidth(text, 'number') + 2;
    return (
      <>
        <Rect
          box={inset(cell, fits ? { left: 0.75, right: 0.75 } : {})}
          tone={works ? 'gain' : 'muted'}
          opacity={(works ? 0.26 : 0.12) * (chosen ? 1.8 : 1)}
        />
        {fits && !(chosen && from === under?.[0]) && (
          <Label
            text={text}
            at={pointIn(cell, 0.5, 0.5)}
            side="centre"
            face="number"
            tone={chosen ? 'ink' : 'muted'}
            {...pinned}
            crowded={chosen ? 'hide' : 'fixed'}
          />
        )}
      </>
    );
  }

  return (
    <>
      <Axes chart={chart} across={{ unit: ' s', ticks: [-0.4, 0, 0.4] }} />
      {rows.map(({ name, spans }, row) => (
        <>
          {named && (
            <Label
              text={name}
              at={chart.at(chart.across[0], row + 0.24)}
              side="right"
              gap={0}
              {...styleOf(row)}
              {...pinned}
            />
          )}
          {ledge === undefined
            ? bestBars(spans, row)
            : spans.map((span) => bar(span, row, row === chosenRow, span[2] >= ledge))}
        </>
      ))}
      {!named && <Label text="max ledge" at={[area.x + area.width, heading[1]]} side="left" gap={0} {...pinned} />}
      <Line points={[shifted(heading, 0, -7), chart.at(half, rows.length)]} tone="muted" />
      <Label text="duck, then jump" at={heading} side="left" gap={10} face="plain" {...pinned} />
      <Label text="jump, then duck" at={heading} side="right" gap={10} face="plain" {...pinned} />
      <Line points={[barTop - 0.1, 1.04].map((down) => chart.at(press, chosenRow + down))} tone="ducked" width={2.5} />
      <Rect box={boxAround(cursor, tagWidth, 17)} tone="ducked" radius={4} />
      <Label text={reading} at={cursor} side="centre" face="number" tone="card" {...pinned} />
      <DragArea box={area} cursor="ew-resize" valuesAt={(point) => ({ press: chart.worldAt(point)[0] })} />
    </>
  );
}
