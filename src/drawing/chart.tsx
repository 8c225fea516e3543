import { ticks } from 'd3-array';
import type { VNode } from 'preact';
import { brief } from './format.ts';
import { type Box, mix, pointIn, px, type Range } from './geometry.ts';
import { Label } from './label.tsx';
import { colour } from './palette.ts';
import { useRegistry } from './registry.ts';
import type { View } from './view.ts';

/** Like a view, but each axis has a scale of its own. */
export type Chart = Omit<View, 'scale'>;

export function chartIn(box: Box, across: Range, up: Range): Chart {
  const share = (value: number, [from, to]: Range): number => (value - from) / (to - from);
  return {
    box,
    across,
    up,
    at: (x, y) => pointIn(box, share(x, across), 1 - share(y, up)),
    worldAt: ([x, y]) => [mix(...across, (x - box.x) / box.width), mix(...up, 1 - (y - box.y) / box.height)],
  };
}

export interface Axis {
  /** The axis's name, with its unit if the numbers carry none. */
  name?: string;
  /** A unit to write after each number. */
  unit?: string;
  /** The values to mark. By default they are round values that fit. */
  ticks?: readonly number[];
}

/** Room that `Axes` needs round a chart's box, for `inset`. */
export const AXES_ROOM = { top: 22, right: 16, bottom: 38, left: 44 };

/** Faint grid lines, their numbers, and the axes' names: one under the chart and one above it. Either axis may be left out. */
export function Axes({ chart, across, up }: { chart: Chart; across?: Axis; up?: Axis }): VNode {
  useRegistry().panels.set(chart, 'chart');
  const { box } = chart;
  const xs = across ? (across.ticks ?? ticks(...chart.across, box.width / 70)) : [];
  const ys = up ? (up.ticks ?? ticks(...chart.up, box.height / 45)) : [];
  const grid = [
    ...xs.map((x) => `M${px(chart.at(x, 0)[0])} ${px(box.y)}v${px(box.height)}`),
    ...ys.map((y) => `M${px(box.x)} ${px(chart.at(0, y)[1])}h${px(box.width)}`),
  ];
  const number = { face: 'number', crowded: 'hide', bare: true } as const;
  const name = { face: 'plain', crowded: 'fixed', bare: true } as const;
  return (
    <>
      <path d={grid.join('')} stroke={colour('muted')} opacity="0.16" />
      {xs.map((x) => (
        <Label text={`${brief(x)}${across?.unit ?? ''}`} at={chart.at(x, chart.up[0])} side="below" {...number} />
      ))}
      {ys.map((y) => (
        <Label
          text={`${brief(y)}${up?.unit ?? ''}`}
          at={chart.at(chart.across[0], y)}
          side="left"
          gap={6}
          {...number}
        />
      ))}
      {across?.name && <Label text={across.name} at={pointIn(box, 0.5, 1)} side="below" gap={20} {...name} />}
      {up?.name && <Label text={up.name} at={[box.x, box.y - 13]} side="right" gap={0} {...name} />}
    </>
  );
}
