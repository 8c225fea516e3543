import type { VNode } from 'preact';
import { chartIn } from '../../../drawing/chart.tsx';
import type { Box, Point } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Line, Marker } from '../../../drawing/shapes.tsx';

export const [EARLIEST, LATEST] = [-5, 7];

/** The track along which the flick of the wheel is dragged, a step for each frame. */
export function FlickTrack({ box, timing }: { box: Box; timing: number }): VNode {
  const track = chartIn(box, [EARLIEST - 0.5, LATEST + 0.5], [0, 1]);
  const at = (frames: number): Point => track.at(frames, 0.66);
  const named = { side: 'below', gap: 13, crowded: 'fixed', bare: true } as const;
  return (
    <>
      <Line points={[at(EARLIEST), at(LATEST)]} tone="line" width={4} />
      <Marker at={at(0)} tone="gain" size={9} />
      <Label text="early" at={at(EARLIEST)} face="plain" {...named} />
      <Label text="on time" at={at(0)} tone="gain" {...named} />
      <Label text="late" at={at(LATEST)} face="plain" {...named} />
      <Handle
        at={at(timing)}
        label="Moment of the scroll"
        across="timing"
        valuesAt={(point) => ({ timing: track.worldAt(point)[0] })}
      />
    </>
  );
}
