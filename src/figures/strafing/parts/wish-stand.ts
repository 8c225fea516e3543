import { type Box, DEGREE, type Point, pointIn } from '../../../drawing/geometry.ts';
import type { OnePush } from './one-push.ts';

export const LAYERS = { shadow: 'Shadow', limit: 'Limit', push: 'Push' };
export type Layer = keyof typeof LAYERS;

/** Up to this angle, the scale holds still while the wish direction is dragged. */
export const STEADY_ANGLE = 105;

/** The angle from a heading to the line between two points, held to the half of the circle on its left. */
export function angleTo([x, y]: Point, [toX, toY]: Point, heading = 0): number {
  const angle = Math.atan2(y - toY, toX - x) - heading * DEGREE;
  return Math.atan2(Math.max(0, Math.sin(angle)), Math.cos(angle)) / DEGREE;
}

/** Where a wish diagram stands in its box. */
interface Stand {
  origin: Point;
  /** The yaw of the velocity on the page. */
  heading: number;
  /** The length of the wish direction's arrow, and the room on each side of the player, in pixels. */
  reach: number;
  room: Record<'ahead' | 'behind' | 'left' | 'right', number>;
}

export function standIn(box: Box, upright: boolean): Stand {
  const { width, height } = box;
  if (upright) {
    const room = {
      ahead: 0.82 * height - 28,
      behind: 0.18 * height - 16,
      left: 0.6 * width - 14,
      right: 0.4 * width - 6,
    };
    return { origin: pointIn(box, 0.6, 0.82), heading: 90, reach: 0.46 * width, room };
  }
  const room = { ahead: 0.59 * width, behind: 0.29 * width - 14, left: 0.67 * height - 14, right: 0.33 * height - 6 };
  return { origin: pointIn(box, 0.29, 0.67), heading: 0, reach: Math.min(room.behind - 2, room.left - 10), room };
}

/** Slow speeds share one scale. The picture zooms out only as far as it must to keep every arrow in sight. */
export function scaleFor({ room, reach }: Stand, { law, angle, shadow, after }: OnePush, layer: Layer): number {
  const [cos, sin] = [Math.cos(angle * DEGREE), Math.sin(angle * DEGREE)];
  const [pushedX, pushedY] = layer === 'push' ? after : [0, 0];
  const fits = (pixels: number, ...speeds: number[]): number => pixels / Math.max(1, ...speeds);
  return Math.min(
    fits(reach * 0.72, law.limit),
    fits(room.ahead, law.speed, pushedX),
    fits(room.behind, -pushedX, -law.limit * cos),
    fits(room.left, law.speed / 2, pushedY),
    fits(room.right, -shadow * sin, (-law.speed * Math.sin(2 * STEADY_ANGLE * DEGREE)) / 2),
  );
}
