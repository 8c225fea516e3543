import type { VNode } from 'preact';
import { AXES_ROOM, Axes, chartIn } from '../../../drawing/chart.tsx';
import { ContourMap, type Region, type RegionPaint } from '../../../drawing/contour-map.tsx';
import { brief } from '../../../drawing/format.ts';
import { type Box, inset, type Point, pointIn } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Clip, Lines, Rect } from '../../../drawing/shapes.tsx';
import { LAYERS, MAP_SPEEDS, type MapStairs, repeatingSpeed, windowEdge } from './windows.ts';

const PAINTS: Record<(typeof LAYERS)[number], RegionPaint> = {
  leading: { tone: 'wish', opacity: 0.2 },
  trailing: { tone: 'velocity', opacity: 0.2 },
  forgiving: { tone: 'gain', opacity: 0.85 },
};
const UNPAINTED: RegionPaint = { tone: 'muted', opacity: 0 };
/** The rounds of taps that can repeat, by the steps that each tap gains. */
const ROUNDS = [[1], [1, 2], [2], [3]];

interface ClimbMapProps {
  box: Box;
  stairs: MapStairs & { speed: number };
  /** In the order of `LAYERS`. */
  regions: readonly Region[];
  offset: number;
  /** Also paints what the first tap does, with the formula for the edges of its windows. */
  windows: boolean;
}

/** Which speeds and first offsets reach the top. The speeds that repeat by formula are named above it. */
export function ClimbMap({ box, stairs, regions, offset, windows }: ClimbMapProps): VNode {
  const chart = chartIn(inset(box, { ...AXES_ROOM, top: 42, left: 48 }), MAP_SPEEDS, [0, stairs.tread]);
  const edges = [0, 1, 2, 3].map((gained) =>
    MAP_SPEEDS.flatMap((speed): Point[] => {
      const edge = windowEdge(stairs, gained, speed);
      return edge === undefined ? [] : [chart.at(speed, edge)];
    }),
  );
  function paint(region: Region): RegionPaint {
    const layer = LAYERS[regions.indexOf(region)] ?? 'forgiving';
    return windows || layer === 'forgiving' ? PAINTS[layer] : UNPAINTED;
  }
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
      {!windows && <Rect box={chart.box} tone="loss" opacity={0.13} />}
      <ContourMap chart={chart} regions={regions} paint={paint} />
      <Clip box={chart.box}>{windows && <Lines lines={edges} tone="loss" width={1.25} dashed />}</Clip>
      <Axes chart={chart} across={{ name: 'your speed, u/s' }} />
      <Label text={'tap\nlate'} at={pointIn(chart.box, 0, 0.17)} side="left" gap={8} face="plain" bare />
      <Label text={'tap\nearly'} at={pointIn(chart.box, 0, 0.8)} side="left" gap={8} face="plain" bare />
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
            room={box.width / 5}
            at={at}
            gap={2}
            face="plain"
            tone="ink"
            crowded="hide"
            bare
          />
        );
      })}
      <Label
        text={`${brief(stairs.speed)} u/s`}
        at={chart.at(stairs.speed, offset)}
        side="right"
        gap={14}
        tone="ink"
        face="number"
      />
      <Handle
        at={chart.at(stairs.speed, offset)}
        label="Speed and first offset"
        across="speed"
        up="offset"
        area={chart.box}
        valuesAt={(point) => {
          const [speed, offset] = chart.worldAt(point);
          return { speed, offset };
        }}
      />
    </>
  );
}
