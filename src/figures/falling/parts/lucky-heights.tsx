import { range } from 'd3-array';
import type { VNode } from 'preact';
import { chartIn } from '../../../drawing/chart.tsx';
import { brief } from '../../../drawing/format.ts';
import { type Box, boxBetween, inset, rectanglePath, splitColumns } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Magnifier } from '../../../drawing/magnifier.tsx';
import { colour } from '../../../drawing/palette.ts';
import { Line, Rect } from '../../../drawing/shapes.tsx';
import type { View } from '../../../drawing/view.ts';
import { type Choice, choice } from '../../params.ts';

export const LOWEST = 40;
/** Whole heights shown on either side of the chosen one. */
const NEIGHBOURS = 7;

/** For one frame length, a 1 or a 0 for each whole drop from 0 up. */
export interface Luck {
  msec: number;
  works: string;
}

export function fpsOf(msec: number): string {
  return `${Math.floor(1000 / msec)}`;
}

/** Belongs under the name `fps`. Its value is the frame length. */
export function frameRates(lengths: readonly number[], usual: number): Choice<number> {
  const options = lengths.map((msec) => ({ key: fpsOf(msec), label: fpsOf(msec), value: msec }));
  return { ...choice({ label: 'Frames a second', options: {} }), options, default: fpsOf(usual) };
}

export function* sweepLuck(
  lengths: readonly number[],
  highest: number,
  works: (drop: number, msec: number) => boolean,
): Generator<number, Luck[]> {
  const columns: Luck[] = [];
  for (const msec of lengths) {
    const luck = { msec, works: '0'.repeat(LOWEST - NEIGHBOURS) };
    for (let drop = luck.works.length; drop <= highest + NEIGHBOURS; drop++) {
      luck.works += Number(works(drop, msec));
      if (drop % 20 === 0) yield (columns.length + drop / (highest + 20)) / lengths.length;
    }
    columns.push(luck);
  }
  return columns;
}

export function luckyDrops(columns: readonly Luck[], msec: number): number[] {
  const works = columns.find((luck) => luck.msec === msec)?.works ?? '';
  return range(works.length).filter((drop) => drop >= LOWEST && works[drop] === '1');
}

interface LuckyHeightsProps {
  box: Box;
  narrow: boolean;
  title: string;
  /** The scene whose heights the stripes line up with. */
  view: View;
  highest: number;
  columns: readonly Luck[];
  msec: number;
  drop: number;
}

/** A stripe at each height that works, in a column for each frame rate, and the heights round the chosen one enlarged. */
export function LuckyHeights({ box, narrow, title, view, highest, columns, msec, drop }: LuckyHeightsProps): VNode {
  const [glass, plot] = splitColumns(box, narrow ? 46 : 84, narrow ? 10 : 26);
  const corners = [
    [plot.x, view.at(0, 0)[1]],
    [plot.x + plot.width, view.at(0, highest)[1]],
  ] as const;
  const chart = chartIn(boxBetween(...corners), [0, columns.length], [0, highest]);
  const chosen = columns.findIndex((luck) => luck.msec === msec);
  const middle = Math.round(drop);
  const lensBox = inset({ ...chart.box, x: glass.x, width: glass.width }, { left: narrow ? 4 : 14 });
  const lens = {
    ...chartIn(lensBox, [chosen + 0.08, chosen + 0.92], [middle - NEIGHBOURS - 0.5, middle + NEIGHBOURS + 0.5]),
    scale: 1,
  };
  const pinned = { crowded: 'fixed', bare: true } as const;

  function column({ msec: length, works }: Luck, place: number): VNode {
    const span = (from: number, to: number): Box =>
      boxBetween(chart.at(place + 0.08, from), chart.at(place + 0.92, to));
    const stripes = [...works.slice(0, highest + 1).matchAll(/1+/g)].map(({ index, 0: run }) => {
      const stripe = span(index - 0.5, index + run.length - 0.5);
      return rectanglePath({ ...stripe, height: Math.max(1.1, stripe.height) });
    });
    const isChosen = place === chosen;
    return (
      <>
        <Rect box={span(LOWEST - NEIGHBOURS, highest)} />
        <path d={stripes.join('') || undefined} fill={colour('gain')} opacity={isChosen ? 1 : 0.5} />
        <Label
          text={fpsOf(length)}
          at={chart.at(place + 0.5, LOWEST - NEIGHBOURS)}
          side="below"
          size={narrow ? 11 : 12}
          face={isChosen ? 'bold' : 'plain'}
          tone={isChosen ? 'ink' : 'muted'}
          {...pinned}
        />
      </>
    );
  }

  function neighbour(height: number): VNode {
    const works = columns[chosen]?.works[height] === '1';
    const cell = boxBetween(lens.at(lens.across[0], height - 0.47), lens.at(lens.across[1], height + 0.47));
    return (
      <>
        <Rect box={cell} tone={works ? 'gain' : 'wash'} />
        {height === middle && (
          <path d={rectanglePath(inset(cell, { left: 1, right: 1 }))} stroke={colour('ink')} stroke-width="2.5" />
        )}
        <Label
          text={brief(height)}
          at={lens.at(chosen + 0.5, height)}
          side="centre"
          face="number"
          tone={works ? 'card' : 'muted'}
          {...pinned}
        />
      </>
    );
  }

  const rateAt = (across: number): string => fpsOf(columns[Math.floor(across)]?.msec ?? msec);
  return (
    <>
      {columns.map(column)}
      <Label
        text="frames a second"
        at={chart.at(columns.length / 2, LOWEST - NEIGHBOURS)}
        side="below"
        gap={20}
        face="plain"
        {...pinned}
      />
      <Label text={title} at={chart.at(columns.length / 2, highest + NEIGHBOURS)} tone="gain" {...pinned} />
      <Line points={[chart.at(chosen + 0.92, drop), [view.box.x, chart.at(0, drop)[1]]]} tone="ink" dashed />
      <Magnifier of={chart} lens={lens} label="nearby" tone="ink">
        {range(middle - NEIGHBOURS, middle + NEIGHBOURS + 1).map(neighbour)}
      </Magnifier>
      <DragArea
        box={chart.box}
        valuesAt={(point) => ({ fps: rateAt(chart.worldAt(point)[0]), drop: chart.worldAt(point)[1] })}
      />
    </>
  );
}
