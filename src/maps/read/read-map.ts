import { damaged, type GameMap, MAX_MAP_BYTES, MapError, type Model } from '../map.ts';
import { checksumOf } from './checksum.ts';
import { readEntities, spawnsAmong } from './entities.ts';
import { HEADER_BYTES, LUMP_NAMES, Lump } from './lumps.ts';
import { readPlanes, treeReader } from './trees.ts';

/** Each entry is how a file begins, and what it then is. */
const OTHER_FILES = [
  ['VBSP', 'a map of a Source game'],
  ['IBSP&', 'a Quake II map'],
  ['IBSP', 'a map of Quake III or a game built on it'],
  ['\x1d\0\0\0', 'a Quake map'],
  ['HLDEMO', 'a demo, not a map'],
  ['HL2DEMO', 'a Source demo, not a map'],
  ['PK\x03\x04', 'a zip archive, which must be unpacked first'],
  ['Rar!', 'a RAR archive, which must be unpacked first'],
  ['BZh', 'a bzip2 archive, which must be unpacked first'],
] as const;
const VERSION_30 = '\x1e\0\0\0';
/** This is several times what the games can load. */
const MAX_MODELS = 16_384;

function startsWith(file: Uint8Array, text: string): boolean {
  return String.fromCharCode(...file.subarray(0, text.length)) === text;
}

/** Whether a file begins as a Half-Life or CS 1.6 map does. */
export function isMap(file: Uint8Array): boolean {
  return startsWith(file, VERSION_30);
}

/** Throws if a file is too large to be opened as a map. Call it before fetching the file's bytes. */
export function checkMapSize(bytes: number): void {
  if (bytes <= MAX_MAP_BYTES) return;
  throw new MapError(`This map has ${Math.ceil(bytes / 2 ** 20)} MB. The limit is ${MAX_MAP_BYTES / 2 ** 20} MB.`);
}

function checkHeader(file: Uint8Array): void {
  if (!isMap(file)) {
    const kind = OTHER_FILES.find(([start]) => startsWith(file, start))?.[1] ?? 'not a map';
    throw new MapError(`This file is ${kind}. Wishdir opens the .bsp maps of Half-Life and CS 1.6.`);
  }
  if (file.length < HEADER_BYTES) throw damaged('the file ends inside its header. It may have been cut off');
  const total = LUMP_NAMES.reduce((sum, name) => sum + new Lump(file, name).bytes.length, 0);
  if (total > file.length) throw damaged('its tables overlap');
}

function readModels(file: Uint8Array): GameMap['models'] {
  const lump = new Lump(file, 'models');
  if (lump.count > MAX_MODELS) throw damaged('it has more models than any game could load');
  const planes = readPlanes(file);
  const [pointTree, hullTree] = [treeReader(file, 'nodes', planes), treeReader(file, 'clip nodes', planes)];
  const [world, ...others] = Array.from(
    { length: lump.count },
    (_, index): Model => ({
      mins: lump.triple(index, 0),
      maxs: lump.triple(index, 12),
      point: pointTree(lump.int32(index, 36)),
      standing: hullTree(lump.int32(index, 40)),
      ducked: hullTree(lump.int32(index, 48)),
      firstFace: lump.int32(index, 56),
      faces: lump.int32(index, 60),
    }),
  );
  if (!world) throw damaged('it has no world');
  return [world, ...others];
}

/** Reads a .bsp file of version 30. Throws a `MapError` if it is anything else, damaged or too large. */
export function readMap(bytes: Uint8Array): GameMap {
  checkMapSize(bytes.length);
  checkHeader(bytes);
  const entities = readEntities(bytes);
  return { bytes, entities, models: readModels(bytes), spawns: spawnsAmong(entities), checksum: checksumOf(bytes) };
}
