import { type Box, type Point, pointIn } from '../../../drawing/geometry.ts';
import { pinnedView, type View } from '../../../drawing/view.ts';

/** Zooms out from the `usual` view until every place is in `room`. The origin holds still, so handles round it do too. */
export function drawnBack(usual: View, room: Box, places: readonly { x: number; y: number }[]): View {
  const origin: Point = usual.at(0, 0);
  const [[left, top], [right, bottom]] = [pointIn(room, 0, 0), pointIn(room, 1, 1)];
  let { scale } = usual;
  for (const { x, y } of places) {
    const across = (x > 0 ? right - origin[0] : origin[0] - left) / Math.abs(x);
    const up = (y > 0 ? origin[1] - top : bottom - origin[1]) / Math.abs(y);
    scale = Math.min(scale, across, up);
  }
  return pinnedView(usual.box, scale, [0, 0], origin);
}
