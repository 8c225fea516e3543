import type { VNode } from 'preact';
import { type Frame, stanceOf } from '../recording/frame.ts';
import { clamp, type Point } from './geometry.ts';
import type { Tone } from './palette.ts';
import { useRegistry } from './registry.ts';
import { Dots } from './shapes.tsx';

interface TrailProps {
  frames: readonly Frame[];
  at(frame: Frame): Point;
  /** The frame on show: later ones are faint. */
  now?: number;
  /** The dots' colour. By default it is ink while standing, and the stance's colour otherwise. */
  tone?: Tone | ((frame: Frame) => Tone);
}

function stanceTone(frame: Frame): Tone {
  const stance = stanceOf(frame);
  return stance === 'standing' ? 'ink' : stance;
}

/** A dot for each frame, so that spacing shows speed. Dots shrink as they crowd. */
export function Trail({ frames, at, now = Infinity, tone = stanceTone }: TrailProps): VNode {
  useRegistry().trails.push({ frames, at });
  const past = new Map<Tone, Point[]>();
  const future: Point[] = [];
  let length = 0;
  let previous: Point | undefined;
  for (const frame of frames) {
    const point = at(frame);
    if (previous) length += Math.hypot(point[0] - previous[0], point[1] - previous[1]);
    previous = point;
    const key = typeof tone === 'function' ? tone(frame) : tone;
    if (!past.has(key)) past.set(key, []);
    (frame.index > now ? future : past.get(key))?.push(point);
  }
  const size = clamp((0.55 * length) / Math.max(1, frames.length), 2, 3.4);
  return (
    <>
      <Dots points={future} tone={typeof tone === 'function' ? 'muted' : tone} size={size} opacity={0.45} />
      {[...past].map(([key, points]) => (
        <Dots points={points} tone={key} size={size} />
      ))}
    </>
  );
}
