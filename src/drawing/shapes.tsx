import type { ComponentChildren, VNode } from 'preact';
import { type Box, type Point, polyline, px, rectanglePath } from './geometry.ts';
import { colour, type Tone } from './palette.ts';

interface Paint {
  tone?: Tone | undefined;
  /** Fades the paint, not the element: a faded layer in a `Clip` of far-reaching shapes can stop a PNG export. */
  opacity?: number | undefined;
}

interface Stroke extends Paint {
  width?: number;
  dashed?: boolean | undefined;
}

/** Any number of separate lines as one element. */
export function Lines({
  lines,
  tone = 'muted',
  width = 1,
  dashed,
  opacity,
}: Stroke & { lines: (readonly Point[])[] }): VNode {
  const dashes = dashed ? `${2 * width + 1} ${2 * width + 2}` : undefined;
  return (
    <path
      d={lines.map(polyline).join('') || undefined}
      stroke={colour(tone)}
      stroke-width={width}
      stroke-dasharray={dashes}
      stroke-opacity={opacity}
    />
  );
}

export function Line(props: Stroke & { points: readonly Point[] }): VNode {
  return Lines({ ...props, lines: [props.points] });
}

export function Area({ points, tone = 'muted', opacity = 0.15 }: Paint & { points: readonly Point[] }): VNode {
  return <path d={points.length > 0 ? `${polyline(points)}z` : undefined} fill={colour(tone)} fill-opacity={opacity} />;
}

export function Rect({ box, tone = 'wash', opacity, radius }: Paint & { box: Box; radius?: number }): VNode {
  return (
    <rect
      x={px(box.x)}
      y={px(box.y)}
      width={px(box.width)}
      height={px(box.height)}
      rx={radius}
      fill={colour(tone)}
      fill-opacity={opacity}
    />
  );
}

/** Any number of rectangles as one element. */
export function Boxes({ boxes, tone = 'wash', opacity }: Paint & { boxes: readonly Box[] }): VNode {
  return <path d={boxes.map(rectanglePath).join('') || undefined} fill={colour(tone)} fill-opacity={opacity} />;
}

/** Any number of dots as one element: each is a stroke of no length with round ends. */
export function Dots({ points, tone = 'ink', size = 3, opacity }: DotsProps): VNode | null {
  if (points.length === 0) return null;
  let path = '';
  for (const [x, y] of points) path += `M${px(x)} ${px(y)}h0`;
  return <path d={path} stroke={colour(tone)} stroke-width={px(size)} stroke-opacity={opacity} />;
}

interface DotsProps extends Paint {
  points: readonly Point[];
  size?: number;
}

/** A dot with a rim, to stand out from whatever it is on. */
export function Marker({ at, tone = 'ink', size = 7 }: { at: Point; tone?: Tone; size?: number }): VNode {
  return (
    <circle
      cx={px(at[0])}
      cy={px(at[1])}
      r={size / 2 + 0.75}
      fill={colour(tone)}
      stroke={colour('card')}
      stroke-width="1.5"
    />
  );
}

/** Hides whatever its children draw outside `box`. A nested viewport does that without needing an id. */
export function Clip({ box, children }: { box: Box; children: ComponentChildren }): VNode {
  const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(px);
  return (
    <svg x={x} y={y} width={width} height={height} viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
      {children}
    </svg>
  );
}
