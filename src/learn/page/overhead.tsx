import { range } from 'd3-array';
import type { VNode } from 'preact';
import { DEGREE, type Point, polyline, px } from '../../drawing/geometry.ts';
import { colour, type Tone } from '../../drawing/palette.ts';
import { PEN } from '../../drawing/picture.tsx';
import { fontFamily } from '../../drawing/text.ts';
import { Keyboard } from '../../eyes/keyboard.tsx';
import { type Frame, headingAt } from '../../recording/frame.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { wishYawOf } from '../../techniques/hands.ts';

/** Pixels for a unit, and the side of the floor's squares in units. */
const SCALE = 0.8;
const TILE = 64;
const ARROW = { perSpeed: 0.26, longest: 130, wish: 56 };

interface OverheadProps {
  recording: Recording;
  /** The demonstration, whose path is dotted in. */
  guide: Recording;
  width: number;
  height: number;
}

/** The pad's picture: the player from above, running up the screen, with the floor sliding under them. */
export function Overhead({ recording, guide, width, height }: OverheadProps): VNode {
  const now = frameAt(recording, Infinity);
  const centre: Point = [width / 2, height * 0.55];
  const at = ({ x, y }: Pick<Frame, 'x' | 'y'>): Point => [
    centre[0] - (y - now.y) * SCALE,
    centre[1] - (x - now.x) * SCALE,
  ];
  const towards = (yaw: number, length: number): Point => [
    centre[0] - Math.sin(yaw * DEGREE) * length,
    centre[1] - Math.cos(yaw * DEGREE) * length,
  ];

  function arrow(yaw: number, length: number, tone: Tone, label: string): VNode {
    const wing = (turn: number): Point => towards(yaw + turn / length, length - 10);
    const tip = towards(yaw, length);
    const [x, y] = towards(yaw, length + 16 + 14 * Math.abs(Math.sin(yaw * DEGREE)));
    return (
      <>
        <path
          d={polyline([centre, tip]) + polyline([wing(380), tip, wing(-380)])}
          stroke={colour(tone)}
          stroke-width="3.5"
        />
        <text
          x={px(x)}
          y={px(y + 4)}
          fill={colour(tone)}
          stroke={colour('wash')}
          stroke-width="4"
          paint-order="stroke"
          text-anchor="middle"
          font-size="13"
          font-weight="600"
        >
          {label}
        </text>
      </>
    );
  }

  const [left, top] = at({ x: 0, y: 0 });
  const step = TILE * SCALE;
  const grid = [
    ...range((left % step) - step, width, step).map((x) => `M${px(x)} 0V${height}`),
    ...range((top % step) - step, height, step).map((y) => `M0 ${px(y)}H${width}`),
  ];
  const yaw = now.command.yaw ?? 0;
  const wish = now.index > 1 ? wishYawOf(now.command) : undefined;
  const landings = recording.frames.filter(({ onGround }) => onGround).map((frame) => `${polyline([at(frame)])}h0`);
  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label="You from above"
      font-family={fontFamily('plain')}
      {...PEN}
    >
      <path d={grid.join('')} stroke={colour('muted')} stroke-opacity="0.2" />
      <path d={polyline(guide.frames.map(at))} stroke={colour('gain')} stroke-width="4" stroke-dasharray="0 10" />
      <path d={polyline(recording.frames.map(at))} stroke={colour('velocity')} stroke-opacity="0.45" stroke-width="3" />
      <path d={landings.join('')} stroke={colour('ink')} stroke-width="7" />
      <path
        d={`${polyline([centre, towards(yaw + 22, 96), towards(yaw - 22, 96)])}z`}
        fill={colour('muted')}
        fill-opacity="0.16"
      />
      {now.speed > 1 &&
        arrow(
          headingAt(now),
          Math.min(ARROW.longest, 20 + now.speed * ARROW.perSpeed),
          'velocity',
          `${Math.round(now.speed)} u/s`,
        )}
      {wish !== undefined && arrow(wish, ARROW.wish, 'wish', 'keys')}
      {/* The body grows as it rises towards the viewer, and the ring shows its size on the floor. */}
      <circle
        cx={centre[0]}
        cy={centre[1]}
        r={px(11 + Math.min(80, Math.max(0, now.feet)) / 4)}
        fill={colour('standing')}
        fill-opacity="0.55"
      />
      <circle
        cx={centre[0]}
        cy={centre[1]}
        r="11"
        stroke={colour('ink')}
        stroke-width="2"
        fill={now.onGround ? colour('ink') : 'none'}
      />
      <Keyboard recording={recording} now={now.index} corner={[10, height - 10]} />
    </svg>
  );
}
