import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { boxBetween, pointIn, rectanglePath } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { colour } from '../../../drawing/palette.ts';
import type { View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import type { Recording } from '../../../recording/recording.ts';
import { PROBE_AHEAD, PROBE_DOWN } from './ledge-run.ts';

/** The space that the test hull sweeps, and the hull itself where it would end. */
export function EdgeProbe({
  view,
  recording,
  frame,
  clear,
}: {
  view: View;
  recording: Recording;
  frame: Frame;
  clear: boolean;
}): VNode {
  const { halfWidth } = recording.body;
  const [x, half] = [frame.x + PROBE_AHEAD, (frame.top - frame.feet) / 2];
  const tone = clear ? 'loss' : 'gain';
  const swept = boxBetween(
    view.at(x - halfWidth, frame.feet + half),
    view.at(x + halfWidth, frame.feet - PROBE_DOWN - half),
  );
  const text = clear ? `no floor\nwithin ${Math.round(PROBE_DOWN + half)} u` : 'finds\na floor';
  return (
    <>
      <path
        d={rectanglePath(swept)}
        fill={colour(tone)}
        fill-opacity="0.14"
        stroke={colour(tone)}
        stroke-width="1.5"
        stroke-dasharray="4 5"
      />
      <Arrow from={view.at(x, frame.feet)} to={view.at(x, frame.feet - PROBE_DOWN - half)} tone={tone} width={1.5} />
      <Label text={text} at={pointIn(swept, 1, 0.5)} side="right" gap={7} tone={tone} />
    </>
  );
}
