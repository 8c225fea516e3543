/** A place in the picture, in its own pixels; y points down. */
export type Point = readonly [x: number, y: number];

export type Range = readonly [from: number, to: number];

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const DEGREE = Math.PI / 180;

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Rounds to a tenth of a pixel, which is as fine as the eye sees and keeps the markup short. */
export function px(value: number): number {
  return Math.round(value * 10) / 10;
}

export function shifted([x, y]: Point, right: number, down: number): Point {
  return [x + right, y + down];
}

export function between(from: Point, to: Point, share = 0.5): Point {
  return [mix(from[0], to[0], share), mix(from[1], to[1], share)];
}

export function boxAround([x, y]: Point, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function boxBetween([x1, y1]: Point, [x2, y2]: Point): Box {
  return { x: Math.min(x1, x2), y: Math.min(y1, y2), width: Math.abs(x2 - x1), height: Math.abs(y2 - y1) };
}

/** The point at shares of a box's width and height: (0, 0) is its top left corner. */
export function pointIn(box: Box, across: number, down: number): Point {
  return [box.x + box.width * across, box.y + box.height * down];
}

export function inset(box: Box, { top = 0, right = 0, bottom = 0, left = 0 }): Box {
  return { x: box.x + left, y: box.y + top, width: box.width - left - right, height: box.height - top - bottom };
}

/** The first `height` pixels of a box and the rest; a negative height measures the second part instead. */
export function splitRows(box: Box, height: number, gap = 0): [Box, Box] {
  const first = height < 0 ? box.height + height - gap : height;
  return [{ ...box, height: first }, inset(box, { top: first + gap })];
}

/** Splits a box as `splitRows` does, but side by side. */
export function splitColumns(box: Box, width: number, gap = 0): [Box, Box] {
  const first = width < 0 ? box.width + width - gap : width;
  return [{ ...box, width: first }, inset(box, { left: first + gap })];
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function contains(box: Box, [x, y]: Point, margin = 0): boolean {
  return overlap(box, boxAround([x, y], 2 * margin + 0.01));
}

export function polyline(points: readonly Point[]): string {
  let path = '';
  for (const [x, y] of points) path += `${path ? 'L' : 'M'}${px(x)} ${px(y)}`;
  return path;
}

export function rectanglePath({ x, y, width, height }: Box): string {
  return `M${px(x)} ${px(y)}h${px(width)}v${px(height)}h${px(-width)}z`;
}
