import type { VNode } from 'preact';
import { chartIn } from '../../drawing/chart.tsx';
import { brief } from '../../drawing/format.ts';
import type { Box, Point, Range } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import type { Tone } from '../../drawing/palette.ts';
import { Line, Marker } from '../../drawing/shapes.tsx';
import { StripRow, type Track } from '../../drawing/timeline.tsx';
import { buckets, extent } from '../replay/thin.ts';

export interface Curve {
  tone: Tone;
  read(frame: number): number;
}

/** Room for the line's width at both ends of a lane's range. */
export const LANE_PADDING = 5;

const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });

/** The margin has room for six characters. */
function axisText(value: number): string {
  const text = brief(value, 0);
  return text.length > 6 ? COMPACT.format(value).replace('-', '−') : text;
}

interface LaneProps {
  track: Track;
  box: Box;
  name: string;
  unit: string;
  range: Range;
  curves: Curve[];
}

/** A chart along the timeline. Where frames share a pixel it spans their least and greatest, so no spike is lost. */
export function Lane({ track, box, name, unit, range, curves }: LaneProps): VNode {
  const { first, last, now, xOf } = track;
  const chart = chartIn({ ...box, y: box.y + LANE_PADDING, height: box.height - 2 * LANE_PADDING }, [0, 1], range);
  const at = (frame: number, value: number): Point => [xOf(frame), chart.at(0, value)[1]];
  const parts = buckets([first, last], box.width);
  const pointsOf = ({ read }: Curve): Point[] =>
    parts.flatMap((part) =>
      part[0] === part[1] ? [at(part[0], read(part[0]))] : extent(read, part).map((value) => at(part[0], value)),
    );
  const end = { side: 'left', gap: 4, face: 'number', crowded: 'fixed', bare: true } as const;

  /** The value at the playhead goes where there is most room. A second curve's goes on the playhead's other side. */
  function readout({ read, tone }: Curve, index: number): VNode {
    const point = at(now, read(now));
    const text = `${brief(read(now), 1)}${unit}`;
    const room = Math.max(90, 8 * text.length);
    const goesLeft = point[0] > box.x + box.width - room || (index > 0 && point[0] > box.x + room);
    const across = goesLeft ? 'left' : 'right';
    const side = `${point[1] < box.y + box.height / 2 ? 'below' : 'above'}-${across}` as const;
    return <Label text={text} at={point} side={side} gap={4} tone={tone} face="number" />;
  }

  return (
    <>
      <StripRow track={track} name={name} bars={[]} y={box.y} height={box.height} />
      {curves.toReversed().map((curve) => (
        <>
          <Line points={pointsOf(curve)} tone={curve.tone} width={1.6} />
          <Marker at={at(now, curve.read(now))} tone={curve.tone} size={6} />
        </>
      ))}
      {curves.map(readout)}
      <Label text={axisText(range[1])} at={[box.x, box.y + 7]} {...end} />
      <Label text={axisText(range[0])} at={[box.x, box.y + box.height - 7]} {...end} />
    </>
  );
}
