import type { VNode } from 'preact';
import { AXES_ROOM, Axes, chartIn } from '../../../drawing/chart.tsx';
import { ContourMap, type Region, type RegionPaint } from '../../../drawing/contour-map.tsx';
import { type Box, boxBetween, inset, type Point, pointIn } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Boxes, Clip, Lines, Rect } from '../../../drawing/shapes.tsx';
import { LAYERS, MAP_SPEEDS, type MapStairs, repeatingSpeed, speedsIn, windowEdge } from './windows.ts';

const PAINTS: Record<(typeof LAYERS)[number], RegionPaint> = {
  leading: { tone: 'wish', opacity: 0.2 },
  trailing: { tone: 'velocity', opacity: 0.2 },
  forgiving: { tone: 'gain', opacity: 0.85 },
};
/** The rounds of taps that can repeat, by the steps that each tap gains. */
const ROUNDS = [[1], [1, 2], [2], [3]];

interface ClimbMapProps {
  box: Box;
  stairs: MapStairs & { speed: number };
  /** In the order of `LAYERS`. */
  regions: readonly Region[];
  offset: number;
  /** Opens the strip out into a map of every offset, with what the first tap does and the edges of its windows. */
  windows: boolean;
}

/** Which speeds reach the top. The speeds that repeat by formula are named above it. */
export function ClimbMap({ box, stairs, regions, offset, windows }: ClimbMapProps): VNode {
  const chart = chartIn(inset(box, { ...AXES_ROOM, top: 42, left: windows ? 48 : MARGIN + 6 }), MAP_SPEEDS, [
    0,
    stairs.tread,
  ]);
  const edges = [0, 1, 2, 3].map((gained) =>
    MAP_SPEEDS.flatMap((speed): Point[] => {
      const edge = windowEdge(stairs, gained, speed);
      return edge === undefined ? [] : [chart.at(speed, edge)];
    }),
  );
  const paint = (region: Region): RegionPaint => PAINTS[LAYERS[regions.indexOf(region)] ?? 'forgiving'];
  const forgiving = regions[LAYERS.indexOf('forgiving')];
  const bands = (forgiving ? speedsIn(forgiving, offset / stairs.tread) : []).map(([from, to]) =>
    boxBetween(chart.at(from, 0), chart.at(to, stairs.tread)),
  );
  const chosen = chart.at(stairs.speed, windows ? offset : stairs.tread / 2);
  const key = { side: 'below-right', gap: 0, crowded: 'fixed', bare: true } as const;
  return (
    <>
      <Label text="Green reaches the top" at={[MARGIN, box.y]} tone="gain" {...key} />
      <Label
        text={windows ? 'First tap: orange leads, blue trails, blank collides' : 'Red mostly hits a step'}
        short={windows ? 'orange leads, blue trails' : undefined}
        room={box.width / 2}
        at={[box.width - MARGIN, box.y]}
        tone={windows ? 'muted' : 'loss'}
        {...key}
        side="below-left"
      />
      {windows ? (
        <>
          <ContourMap chart={chart} regions={regions} paint={paint} />
          <Clip box={chart.box}>
            <Lines lines={edges} tone="loss" width={1.25} dashed />
          </Clip>
          <Label text={'tap\nlate'} at={pointIn(chart.box, 0, 0.17)} side="left" gap={8} face="plain" bare />
          <Label text={'tap\nearly'} at={pointIn(chart.box, 0, 0.8)} side="left" gap={8} face="plain" bare />
        </>
      ) : (
        <>
          <Rect box={chart.box} tone="loss" opacity={0.25} />
          <Boxes boxes={bands} tone="gain" />
        </>
      )}
      <Axes chart={chart} across={{ name: 'your speed, u/s' }} />
      {ROUNDS.map((gains) => {
        const speed = repeatingSpeed(stairs, gains) ?? 0;
        // Where every press costs speed, no round of taps repeats.
        if (stairs.game.slowsInDuck || speed < MAP_SPEEDS[0] || speed > MAP_SPEEDS[1]) return null;
        const steps = `${gains.join(' and ')} step${gains.at(-1) === 1 ? '' : 's'}`;
        const at = chart.at(speed, stairs.tread);
        return (
          <Label
            text={`${steps} a tap`}
            short={steps}
            room={box.width / 6}
            at={at}
            gap={2}
            face="plain"
            tone="ink"
            crowded="hide"
            bare
          />
        );
      })}
      <Handle
        at={chosen}
        label={windows ? 'Speed and first offset' : 'Speed'}
        across="speed"
        {...(windows && { up: 'offset' })}
        area={chart.box}
        valuesAt={(point) => {
          const [speed, offset] = chart.worldAt(point);
          return windows ? { speed, offset } : { speed };
        }}
      />
    </>
  );
}
