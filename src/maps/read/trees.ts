import { damaged, type Tree } from '../map.ts';
import { Lump } from './lumps.ts';

/** A trace recurses this deep at most, and visits this many nodes. Real maps stay far below both. */
const MAX_DEPTH = 1000;
const MAX_UNFOLDED_NODES = 1_000_000;
/** A child is a signed 16-bit number, so no tree reaches a later node. */
const MAX_NODES = 2 ** 15;

export function readPlanes(file: Uint8Array): Float64Array {
  const lump = new Lump(file, 'planes');
  return new Float64Array(4 * lump.count).map((_, at) => lump.float(at >> 2, 4 * (at & 3)));
}

/** Returns a function that gives the tree under a root, once it has made sure that every walk through it ends. */
export function treeReader(
  file: Uint8Array,
  name: 'nodes' | 'clip nodes',
  planes: Float64Array,
): (root: number) => Tree {
  const [lump, planeLump, leaves] = [new Lump(file, name), new Lump(file, 'planes'), new Lump(file, 'leaves')];
  const count = Math.min(lump.count, MAX_NODES);
  const nodes = new Int32Array(3 * count);
  // Compilers let several nodes share a child, so each node's measures are worked out once and kept.
  const heights = new Int32Array(count);
  const sizes = new Float64Array(count);

  function contentsOf(leaf: number): number {
    const contents = name === 'nodes' ? leaves.int32(-leaf - 1, 0) : leaf;
    if (contents >= 0) throw damaged('one of its leaves has no contents');
    return contents;
  }

  function visit(node: number, depth: number): number {
    if (node < 0) return contentsOf(node);
    if (node >= count) throw damaged(`it points outside its table of ${name}`);
    // A loop has no end, so it too passes the greatest depth.
    if (depth + (heights[node] as number) > MAX_DEPTH) throw damaged(`its tree of ${name} never ends`);
    if (heights[node]) return node;
    const [front, back] = [visit(lump.int16(node, 4), depth + 1), visit(lump.int16(node, 6), depth + 1)];
    nodes.set([planeLump.existing(lump.int32(node, 0)), front, back], 3 * node);
    heights[node] = 1 + Math.max(heights[front] ?? 0, heights[back] ?? 0);
    sizes[node] = 1 + (sizes[front] ?? 0) + (sizes[back] ?? 0);
    if (sizes[node] > MAX_UNFOLDED_NODES) throw damaged(`its tree of ${name} is tangled`);
    return node;
  }

  return (root) => ({ planes, nodes, root: visit(root, 0) });
}
