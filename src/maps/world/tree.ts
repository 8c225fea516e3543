import type { Cut, Triple } from '../../movement/run.ts';
import { EMPTY, SOLID, type Tree } from '../map.ts';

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

/** The six planes of a box, facing outwards. */
export function boxPlanes([minX, minY, minZ]: Triple, [maxX, maxY, maxZ]: Triple): Cut[] {
  return [
    [1, 0, 0, maxX],
    [-1, 0, 0, -minX],
    [0, 1, 0, maxY],
    [0, -1, 0, -minY],
    [0, 0, 1, maxZ],
    [0, 0, -1, -minZ],
  ];
}

export function boxTree(mins: Triple, maxs: Triple): Tree {
  const nodes = [0, 1, 2, 3, 4, 5].flatMap((node) => [node, EMPTY, node < 5 ? node + 1 : SOLID]);
  return { planes: new Float64Array(boxPlanes(mins, maxs).flat()), nodes: new Int32Array(nodes), root: 0 };
}
