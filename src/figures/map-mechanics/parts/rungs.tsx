import { range } from 'd3-array';
import type { VNode } from 'preact';
import { polyline } from '../../../drawing/geometry.ts';
import { colour } from '../../../drawing/palette.ts';
import type { View } from '../../../drawing/view.ts';
import { LADDER } from './climb.ts';

const RUNG = 12;

/** Two rails and their rungs, over the part of the ladder's box that is in sight. */
export function Rungs({ view }: { view: View }): VNode {
  const [[left, , foot], [right]] = LADDER.box;
  const [bottom, top] = [Math.max(foot, view.up[0]), view.up[1]];
  const rails = [left, right].map((x) => polyline([view.at(x, bottom), view.at(x, top)]));
  const rungs = range(RUNG * Math.floor(bottom / RUNG + 1), top, RUNG).map((z) =>
    polyline([view.at(left, z), view.at(right, z)]),
  );
  return (
    <path
      d={[...rails, ...rungs].join('')}
      stroke={colour('in-duck')}
      stroke-width={1.3 * view.scale}
      stroke-linecap="butt"
    />
  );
}
