import type { Triple } from '../../movement/run.ts';
import { EMPTY, SOLID, type Tree } from '../map.ts';
import { boxPlanes } from '../polygons.ts';

/** What fills a point, looking from the root or from any other child. */
export function contentsAt({ planes, nodes, root }: Tree, x: number, y: number, z: number, from = root): number {
  let child = from;
  while (child >= 0) {
    const at = 4 * (nodes[3 * child] as number);
    const along = (planes[at] as number) * x + (planes[at + 1] as number) * y + (planes[at + 2] as number) * z;
    child = nodes[3 * child + (along >= (planes[at + 3] as number) ? 1 : 2)] as number;
  }
  return child;
}

export function boxTree(mins: Triple, maxs: Triple): Tree {
  const nodes = [0, 1, 2, 3, 4, 5].flatMap((node) => [node, EMPTY, node < 5 ? node + 1 : SOLID]);
  return { planes: new Float64Array(boxPlanes(mins, maxs).flat()), nodes: new Int32Array(nodes), root: 0 };
}
