import { extent, max } from 'd3-array';
import type { VNode } from 'preact';
import { FloorGrid, PlayerAbove } from '../../../drawing/above.tsx';
import { fixed } from '../../../drawing/format.ts';
import type { Box, Point } from '../../../drawing/geometry.ts';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Clip, Line, Marker } from '../../../drawing/shapes.tsx';
import { timeAxis } from '../../../drawing/timeline.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { topView } from '../../../drawing/view.ts';
import { frameAt, type Take } from '../../../techniques/take.ts';
import { headingAt, unwound } from './runs.ts';

interface PanelProps {
  box: Box;
  take: Take;
  now: number;
}

/** The view and the course over time, lined up with a timeline below. `yaws` has the view on each frame. */
export function Mouse({ box, take, now, yaws }: PanelProps & { yaws: number[] }): VNode {
  const xOf = timeAxis(box, yaws.length - 1);
  const reach = Math.max(70, 1.3 * (max(yaws, Math.abs) ?? 0));
  const at = (angle: number, index: number): Point => [xOf(index), box.y + (box.height / 2) * (1 - angle / reach)];
  const headings = unwound(take.frames.map(headingAt));
  const yawOn = (index: number): number => yaws[index] ?? 0;
  const flicks = take.frames.filter(
    ({ index, command }) => index > 1 && command.side !== frameAt(take, index - 1).command.side,
  );
  const late = Math.round(yaws.length * 0.94);
  const course = headings[late] ?? 0;
  const edge = (share: number): Point => [box.x + MARGIN, at(share * reach, 0)[1]];
  return (
    <>
      <Line points={[at(0, 0), at(0, yaws.length - 1)]} opacity={0.25} />
      <Line points={headings.map(at)} tone="velocity" />
      <Line points={yaws.map(at)} tone="standing" width={2.5} />
      <Marker at={at(yawOn(now), now)} tone="standing" />
      <Label text="left" at={edge(0.6)} side="right" gap={0} face="plain" />
      <Label text="view" at={edge(0)} side="right" gap={0} tone="standing" />
      <Label text="right" at={edge(-0.6)} side="right" gap={0} face="plain" />
      {flicks.map(({ index }, order) => (
        <Label
          text={`${order === 0 ? 'flick ' : ''}${fixed(Math.abs(yawOn(index) - yawOn(index - 1)))}°`}
          at={at(Math.max(yawOn(index), yawOn(index - 1)), index)}
          gap={7}
          tone="ink"
          face="plain"
          crowded="hide"
        />
      ))}
      <Label
        text="course"
        at={at(course, late)}
        side={yawOn(late) > course ? 'below' : 'above'}
        gap={6}
        tone="velocity"
        face="plain"
        crowded="hide"
      />
    </>
  );
}

/** The whole path from above, with the speed at each landing. */
export function Path({ box, take, now }: PanelProps): VNode {
  const [left = 0, right = 0] = extent(take.frames, ({ x }) => x);
  const [low = 0, high = 0] = extent(take.frames, ({ y }) => y);
  const [spareX, spareY] = [0.05 * (right - left), 0.4 * (high - low) + 1];
  const view = topView(box, { across: [left - spareX, right + spareX], up: [low - spareY, high + spareY] });
  const landings = take.frames.filter(({ index, onGround }) => onGround || index === 0);
  return (
    <Clip box={box}>
      <FloorGrid view={view} />
      <Trail frames={take.frames} at={({ x, y }) => view.at(x, y)} now={now} />
      {landings.map(({ x, y, speed }) => (
        <>
          <Marker at={view.at(x, y)} tone="velocity" size={5} />
          <Label
            text={fixed(speed)}
            at={[view.at(x, y)[0], box.y]}
            side="below"
            face="number"
            tone="velocity"
            crowded="hide"
            bare
          />
        </>
      ))}
      <PlayerAbove view={view} take={take} frame={frameAt(take, now)} />
    </Clip>
  );
}
