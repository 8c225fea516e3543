import type { VNode } from 'preact';
import type { Chart } from '../../../drawing/chart.tsx';
import type { RegionPaint } from '../../../drawing/contour-map.tsx';
import { type Box, inset, type Point } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Clip, Line, Rect } from '../../../drawing/shapes.tsx';
import { textWidth } from '../../../drawing/text.ts';
import { type LAYERS, MAP_SPEEDS, type MapStairs, repeatingSpeed, windowEdge } from './windows.ts';

type Layer = (typeof LAYERS)[number] | 'colliding';

export const PAINTS: Record<Layer, RegionPaint> = {
  leading: { tone: 'wish', opacity: 0.16 },
  trailing: { tone: 'velocity', opacity: 0.16 },
  colliding: { tone: 'muted', opacity: 0 },
  forgiving: { tone: 'gain', opacity: 0.8 },
};
const KEY: Partial<Record<Layer, string>> = {
  forgiving: 'reaches the top',
  leading: 'leads',
  trailing: 'trails',
  colliding: 'collides',
};
const ROUNDS = { '1 step': [1], '1 and 2': [1, 2], '2 steps': [2], '3 steps': [3] };

export function Key({ box }: { box: Box }): VNode {
  let x = box.x;
  const entries = Object.entries(KEY).map(([layer, text]) => {
    const left = x;
    x += textWidth(text, 'plain') + 25;
    const swatch = { x: left, y: box.y, width: 11, height: 11 };
    return (
      <>
        <Rect box={inset(swatch, { top: -1, left: -1, right: -1, bottom: -1 })} tone="line" />
        <Rect box={swatch} tone="card" />
        <Rect box={swatch} {...PAINTS[layer as Layer]} />
        <Label text={text} at={[left + 11, box.y + 5]} side="right" face="plain" crowded="fixed" bare />
      </>
    );
  });
  return <g>{entries}</g>;
}

/** What the formulas predict, over what the core did: the speeds that repeat, and the edges of the windows. */
export function Formulas({ chart, stairs }: { chart: Chart; stairs: MapStairs }): VNode {
  const edges = [0, 1, 2, 3].map((gained) =>
    MAP_SPEEDS.flatMap((each): Point[] => {
      const edge = windowEdge(stairs, gained, each);
      return edge === undefined ? [] : [chart.at(each, edge)];
    }),
  );
  return (
    <Clip box={chart.box}>
      {edges.map((edge) => edge.length > 0 && <Line points={edge} tone="loss" width={1.25} dashed />)}
      {Object.entries(ROUNDS).map(([name, gains]) => {
        const repeats = repeatingSpeed(stairs, gains) ?? 0;
        // Where every press costs speed, no round of taps repeats.
        if (stairs.game.slowsInDuck || repeats < MAP_SPEEDS[0] || repeats > MAP_SPEEDS[1]) return null;
        const top = chart.at(repeats, chart.up[1]);
        return (
          <>
            <Line points={[chart.at(repeats, 0), top]} tone="ink" opacity={0.6} />
            <Label text={name} at={top} gap={2} tone="ink" crowded="hide" bare />
          </>
        );
      })}
    </Clip>
  );
}
