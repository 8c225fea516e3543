import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { pointOf } from '../../drawing/drag.ts';
import type { Box, Point } from '../../drawing/geometry.ts';

type Move = (point: Point) => void;

interface SurfaceProps {
  box: Box;
  name: string;
  cursor: string;
  /** This is called on a press, and returns the function that handles that point and each later point of the drag. */
  grab(start: Point): Move;
}

const TOUCH_SLOP = 8;

/** A region to edit in. A touch counts only once it proves to be a tap or a sideways drag, so scrolling edits nothing. */
export function Surface({ box, name, cursor, grab }: SurfaceProps): VNode {
  const press = useRef<{ start: Point; move?: Move }>();

  function follow(point: Point): void {
    if (!press.current) return;
    press.current.move ??= grab(press.current.start);
    press.current.move(point);
  }

  return (
    <rect
      {...box}
      class="drag-area"
      data-surface={name}
      fill="transparent"
      cursor={cursor}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        press.current = { start: pointOf(event) };
        if (event.pointerType !== 'touch') follow(press.current.start);
      }}
      onPointerMove={(event) => {
        if (!press.current) return;
        const { start, move } = press.current;
        const point = pointOf(event);
        const [across, down] = [Math.abs(point[0] - start[0]), Math.abs(point[1] - start[1])];
        if (move || across > Math.max(TOUCH_SLOP, down)) follow(point);
      }}
      onPointerUp={() => press.current && !press.current.move && follow(press.current.start)}
      onLostPointerCapture={() => {
        press.current = undefined;
      }}
    />
  );
}
