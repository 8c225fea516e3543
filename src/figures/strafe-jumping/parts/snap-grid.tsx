import { cross, range } from 'd3-array';
import type { VNode } from 'preact';
import { arc, sideTowards, towards, yawTo } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { between, boxAround, type Point } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { KeepClear, KeepOff, Label } from '../../../drawing/label.tsx';
import { Dots, Line, Lines, Marker } from '../../../drawing/shapes.tsx';
import type { View } from '../../../drawing/view.ts';
import { type Frame, headingAt } from '../../../recording/frame.ts';
import { zonesOf } from './zones.ts';

/** A length that leaves the close-up in any direction, and the shortest snap that has room for an arrow, in pixels. */
const [FAR, LEAST_HOP] = [900, 12];

/** A curved arrow, which stays in sight where a straight one would lie along the velocity. */
function Hop({ from, to }: { from: Point; to: Point }): VNode {
  const [middle, yaw] = [between(from, to), yawTo(from, to)];
  const radius = Math.hypot(to[0] - from[0], to[1] - from[1]) / 2;
  const curve = arc(middle, radius, yaw + 180, yaw + 45);
  return (
    <>
      {2 * radius > LEAST_HOP && (
        <>
          <Line points={curve} tone="ink" width={2.5} />
          <Arrow from={towards(middle, yaw + 50, radius)} to={towards(middle, yaw + 12, radius)} tone="ink" />
        </>
      )}
      <KeepClear box={boxAround(middle, 1.4 * radius)} />
      <Label text="snaps" at={towards(middle, yaw + 90, radius)} side={sideTowards(yaw + 90)} tone="ink" size={15} />
    </>
  );
}

interface SnapGridProps {
  /** A view in u/s, around the tip of the velocity. */
  view: View;
  start: Frame;
  end: Frame;
  /** The push before rounding. */
  size: number;
  direction: number;
}

/** The tip of the velocity on the grid of whole numbers: where the push takes it, and where rounding leaves it. */
export function SnapGrid({ view, start, end, size, direction }: SnapGridProps): VNode {
  const { across, up, at } = view;
  const [xs, ys] = [range(Math.ceil(across[0]), across[1]), range(Math.ceil(up[0]), up[1])];
  const [before, after, radius] = [at(start.vx, start.vy), at(end.vx, end.vy), size * view.scale];
  const pushed = towards(before, direction, radius);
  const back = (tip: Point, pixels: number): Point => towards(tip, headingAt(start), -pixels);
  const unchanged = end.vx === start.vx && end.vy === start.vy;
  return (
    <>
      <Lines
        lines={[...xs.map((x) => [at(x, up[0]), at(x, up[1])]), ...ys.map((y) => [at(across[0], y), at(across[1], y)])]}
        opacity={0.18}
      />
      <Dots points={cross(xs, ys, at)} tone="muted" size={Math.min(7, view.scale / 7)} opacity={0.6} />
      {zonesOf(size).map(({ from, to, x, y }) => (
        <Line
          points={arc(before, radius, from, to)}
          tone={Math.hypot(x, y) > size ? 'gain' : 'loss'}
          width={3}
          opacity={0.4}
        />
      ))}
      <Arrow from={back(before, FAR)} to={before} tone="velocity" width={5} opacity={0.3} />
      <Arrow from={back(after, FAR)} to={back(after, 5)} tone="velocity" width={5} />
      <Arrow from={before} to={towards(before, direction, Math.max(0, radius - 5))} tone="wish" width={3.5} />
      <KeepOff
        lines={[
          [back(before, FAR), before, pushed],
          [back(after, FAR), after],
        ]}
      />
      <Hop from={pushed} to={after} />
      <Marker at={pushed} tone="wish" size={8} />
      <Marker at={after} tone="velocity" size={12} />
      <Label
        text={unchanged ? 'no change' : 'old velocity'}
        at={before}
        side="below"
        gap={10}
        tone="velocity"
        face="plain"
      />
      {!unchanged && <Label text={'new\nvelocity'} at={after} side="right" gap={14} tone="velocity" size={14} />}
      <Label
        text="push"
        at={between(before, pushed)}
        side={sideTowards(direction + (unchanged ? 90 : -90))}
        gap={16}
        tone="wish"
        size={15}
      />
      {xs
        .filter((x) => x > across[0] + 0.3 && x < across[1] - 0.3)
        .map((x) => (
          <Label text={fixed(x)} at={at(x, up[0])} side="above" face="number" crowded="hide" bare />
        ))}
      <Handle
        at={between(before, pushed)}
        label="Wish direction"
        tone="wish"
        up="direction"
        valuesAt={(point) => ({ direction: yawTo(before, point) })}
      />
    </>
  );
}
