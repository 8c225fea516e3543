import type { VNode } from 'preact';
import { AXES_ROOM, Axes, chartIn } from '../../../drawing/chart.tsx';
import { type Box, boxBetween, inset, type Point } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Line, Marker, Rect } from '../../../drawing/shapes.tsx';
import { type Frame, frameAt, type Take } from '../../../techniques/take.ts';

interface Jumps {
  take: Take;
  straight: Take;
  takeOff: Frame;
}

export function Speeds({ box, take, straight, takeOff, now }: Jumps & { box: Box; now: number }): VNode {
  const chart = chartIn(inset(box, AXES_ROOM), [0, 1.55], [0, 650]);
  const at = ({ time, speed }: Frame): Point => chart.at(time, speed);
  return (
    <>
      <Rect box={boxBetween(chart.at(0, 0), chart.at(takeOff.time, 650))} tone="gain" opacity={0.08} />
      <Axes
        chart={chart}
        across={{ unit: ' s', ticks: [0, 0.5, 1, 1.5] }}
        up={{ name: 'speed, u/s', ticks: [0, 320, 500] }}
      />
      <Line points={straight.frames.map(at)} dashed />
      <Line points={take.frames.map(at)} tone="velocity" width={2.5} />
      <Marker at={at(frameAt(take, now))} tone="velocity" />
      <Label text={'straight\nrun-up'} at={at(frameAt(straight, takeOff.index + 25))} side="below-right" face="plain" />
      <Label text="ground" at={chart.at(takeOff.time / 2, 650)} side="below" tone="gain" />
      <Label text="air" at={chart.at(takeOff.time + 0.12, 650)} side="below" />
      <Handle
        at={chart.at(takeOff.time, 60)}
        label="Moment of the jump"
        tone="gain"
        across="time"
        valuesAt={(point) => ({ time: chart.worldAt(point)[0] })}
      />
    </>
  );
}
