import type { VNode } from 'preact';
import { Axes, chartIn } from '../../../drawing/chart.tsx';
import { type Box, boxAround, boxBetween, inset, type Point, pointIn } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Line, Rect } from '../../../drawing/shapes.tsx';
import { textWidth } from '../../../drawing/text.ts';
import type { Game } from '../../../movement/game.ts';
import { PRESSES, type Span, type TimingRow } from './timings.ts';

/** A ledge this low is walked onto. */
const STEP_HEIGHT = 18;

function nameOf(height: number): string {
  return height <= STEP_HEIGHT ? 'no jump' : `${height}`;
}

interface TimingRowsProps {
  box: Box;
  rows: TimingRow[];
  game: Game;
  press: number;
  ledge: number;
}

/** A row per game: the tallest ledge for each moment of the press, green where that is enough. */
export function TimingRows({ box, rows, game, press, ledge }: TimingRowsProps): VNode {
  const half = PRESSES.step / 2;
  const area = inset(box, { top: 22, left: 72, right: 14, bottom: 24 });
  const chart = chartIn(area, [PRESSES.min - half, PRESSES.max + half], [rows.length, 0]);
  const pinned = { crowded: 'fixed', bare: true } as const;
  const upright = (time: number): Point[] => [
    chart.at(time, time === half ? -0.9 : -0.1),
    chart.at(time, rows.length + 0.1),
  ];

  // Many spans are too thin for a number, so the cursor carries that of the one it is on.
  const chosenRow = rows.findIndex(({ name }) => name === game.name);
  const under = rows[chosenRow]?.spans.findLast(([from]) => from <= press);
  const reading = nameOf(under?.[2] ?? 0);
  const tagWidth = textWidth(reading, 'number') + 8;
  const [x, y] = chart.at(press, chosenRow + 0.5);
  const cursor: Point = [Math.max(x, area.x + tagWidth / 2), y];

  function bar([from, to, height]: Span, row: number, chosen: boolean): VNode {
    const cell = boxBetween(chart.at(from - half, row + 0.08), chart.at(to + half, row + 0.92));
    const text = nameOf(height);
    const works = height >= ledge;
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
          <Label
            text={name}
            at={chart.at(chart.across[0], row + 0.5)}
            side="left"
            gap={6}
            {...(name === game.name ? { tone: 'ink' } : { face: 'plain' })}
            {...pinned}
          />
          {spans.map((span) => bar(span, row, name === game.name))}
        </>
      ))}
      <Line points={upright(half)} tone="muted" />
      <Label text="duck, then jump" at={chart.at(half, -0.55)} side="left" gap={10} face="plain" {...pinned} />
      <Label text="jump, then duck" at={chart.at(half, -0.55)} side="right" gap={10} face="plain" {...pinned} />
      <Label
        text="tallest ledge, in u"
        at={[box.x + 14, chart.at(0, -0.55)[1]]}
        side="right"
        gap={0}
        face="plain"
        crowded="hide"
        bare
      />
      <Line points={upright(press)} tone="ducked" width={2.5} />
      <Rect box={boxAround(cursor, tagWidth, 17)} tone="ducked" radius={4} />
      <Label text={reading} at={cursor} side="centre" face="number" tone="card" {...pinned} />
      <DragArea box={area} cursor="ew-resize" valuesAt={(point) => ({ press: chart.worldAt(point)[0] })} />
    </>
  );
}
