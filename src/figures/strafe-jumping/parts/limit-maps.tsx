import type { VNode } from 'preact';
import { BodyAbove, sideTowards, towards, yawTo } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, between, DEGREE, type Point } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { KeepOff, Label } from '../../../drawing/label.tsx';
import { Headings, panels } from '../../../drawing/panels.tsx';
import { Area, Clip, Line, Rect } from '../../../drawing/shapes.tsx';
import { pinnedView, topView, type View } from '../../../drawing/view.ts';
import { headingAt } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { wishYawOf, wrapAngle } from '../../../techniques/hands.ts';

/** A length that leaves the picture in any direction, in pixels. */
const FAR = 900;
/** The u/s from the player to the picture's lower edge, and the player's width on that scale. */
const [BELOW, BODY] = [350, 130];

function squareIn({ at }: View, limit: number): Point[] {
  return [at(limit, limit), at(limit, -limit), at(-limit, -limit), at(-limit, limit), at(limit, limit)];
}

interface MapProps {
  view: View;
  recording: Recording;
  limit: number;
  now: number;
}

/** The top speed that a limit on each axis would allow in the player's direction. No game works this way. */
function Supposed({ view, recording, limit, now }: MapProps): VNode {
  const frame = frameAt(recording, Math.max(1, now));
  const heading = headingAt(frame);
  const most = limit / Math.max(Math.abs(Math.cos(heading * DEGREE)), Math.abs(Math.sin(heading * DEGREE)));
  const [centre, square] = [view.at(0, 0), squareIn(view, limit)];
  const tip = towards(centre, heading, most * view.scale);
  return (
    <>
      <Rect box={view.box} opacity={0.55} />
      <Area points={square} tone="card" opacity={1} />
      <Line points={square} tone="loss" width={2.5} dashed />
      <BodyAbove at={centre} size={BODY * view.scale} yaw={frame.command.yaw ?? 0} ghost />
      <Arrow from={centre} to={tip} tone="loss" width={4} />
      <KeepOff lines={[square, [centre, tip]]} />
      <Label
        text={'would stop\nat the square'}
        at={view.at(limit, -0.3 * limit)}
        side="below-left"
        gap={8}
        size={14}
        tone="loss"
      />
    </>
  );
}

/** The velocity over the same square, with the line across the wish that really limits it. */
function Real({ view, recording, limit, now }: MapProps): VNode {
  const { vx, vy, speed } = frameAt(recording, now);
  const { command } = frameAt(recording, Math.max(1, now));
  const wish = wishYawOf(command) ?? 0;
  const [centre, tip] = [view.at(0, 0), view.at(vx, vy)];
  const foot = towards(centre, wish, limit * view.scale);
  // A runner's velocity would hide the wish, so the wish is then drawn beside it.
  const aligned = speed < 1 || Math.abs(wrapAngle(wish - yawTo(centre, tip))) < 2;
  const aside = (point: Point): Point => towards(point, wish + 90, aligned ? 11 : 0);
  const fence = [towards(foot, wish + 90, FAR), towards(foot, wish - 90, FAR)];
  const square = squareIn(view, limit);
  const away = wish + (aligned || wish > yawTo(centre, tip) ? 90 : -90);
  return (
    <>
      <Clip box={view.box}>
        <Rect box={view.box} opacity={0.55} />
        <Area points={square} tone="card" opacity={1} />
        <Line points={square} width={1.5} opacity={0.6} dashed />
        <Line points={fence} tone="wish" width={1.5} />
      </Clip>
      <BodyAbove at={centre} size={BODY * view.scale} yaw={command.yaw ?? 0} />
      <KeepOff lines={[fence, [centre, tip], [aside(centre), aside(foot)]]} />
      <Arrow from={aside(centre)} to={aside(foot)} tone="wish" width={2} />
      <Arrow from={centre} to={tip} tone="velocity" width={5} />
      <Label
        text={`${fixed(speed)} u/s`}
        at={tip}
        side={aligned ? 'right' : vy > vx / 2 ? 'below-right' : 'below'}
        gap={aligned ? 22 : 16}
        tone="velocity"
        face="number"
        size={15}
      />
      <Label text="wish" at={aside(between(centre, foot, 0.65))} side={sideTowards(away)} gap={6} tone="wish" />
      <Label
        text={`the only limit:\n${limit} along the wish`}
        at={towards(foot, wish + 90, aligned ? 0.5 * limit * view.scale : 0)}
        side={aligned ? sideTowards(wish) : wish > 0 ? 'above' : 'right'}
        gap={wish > 95 ? 28 : 14}
        tone="wish"
      />
      <DragArea box={view.box} valuesAt={(point) => ({ bearing: yawTo(centre, point) })} />
    </>
  );
}

/** What a limit on each axis would do, beside what the game does, on one scale. */
export function LimitMaps({ box, ...run }: Omit<MapProps, 'view'> & { box: Box }): VNode {
  const [supposed, real] = panels(box, [
    { heading: `The myth: a limit of ${run.limit} on each axis`, weight: 1, stacked: 1 },
    { heading: 'What really happens', weight: 1.6, stacked: 1.3 },
  ]);
  const view = topView(real, { across: [-BELOW, 800], up: [-BELOW, 600] });
  const [x, y] = view.at(0, 0);
  // The two players stand level with each other, or one above the other.
  const centre: Point =
    supposed.y === real.y ? [supposed.x + supposed.width / 2, y] : [x, supposed.y + supposed.height / 2];
  return (
    <>
      <Supposed view={pinnedView(supposed, view.scale, [0, 0], centre)} {...run} />
      <Real view={view} {...run} />
      <Headings of={[supposed, real]} />
    </>
  );
}
