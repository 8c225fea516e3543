import type { Triple } from '../movement/run.ts';

/** A map that cannot be opened. Its message is for the reader. */
export class MapError extends Error {
  override name = 'MapError';
}

export function damaged(what: string): MapError {
  return new MapError(`This map is damaged: ${what}.`);
}

/** What fills a leaf of a tree. Values from `WATER` down to `LAST_LIQUID` are wet. */
export const EMPTY = -1;
export const SOLID = -2;
export const WATER = -3;
export const SLIME = -4;
export const LAVA = -5;
export const LAST_LIQUID = -14;

/** Space, halved by planes again and again. A child of 0 or more is a node, and a negative one is a leaf's contents. */
export interface Tree {
  /** Four numbers a plane: its normal and its distance. */
  readonly planes: Float64Array;
  /** Three numbers a node: its plane, its front child and its back child. */
  readonly nodes: Int32Array;
  readonly root: number;
}

/** A piece of a map's shape. The walls in `standing` and `ducked` are already pushed out by the player's box. */
export interface Model {
  readonly mins: Triple;
  readonly maxs: Triple;
  readonly point: Tree;
  readonly standing: Tree;
  readonly ducked: Tree;
  readonly firstFace: number;
  readonly faces: number;
}

export type Entity = ReadonlyMap<string, string>;

export interface Spawn {
  readonly origin: Triple;
  readonly yaw: number;
}

/** A Half-Life or CS 1.6 map. It is plain data, so it can be sent to a worker. */
export interface GameMap {
  readonly bytes: Uint8Array;
  /** The number by which a demo's header names the map. */
  readonly checksum: number;
  readonly entities: readonly Entity[];
  /** The first is the world, and the others belong to entities. */
  readonly models: readonly [Model, ...Model[]];
  readonly spawns: readonly Spawn[];
}
