import { FILE_KINDS, kindOf } from '../../runs/file-kind.ts';
import { damaged, type GameMap, MapError, type Model } from '../map.ts';
import { checksumOf } from './checksum.ts';
import { readEntities, spawnsAmong } from './entities.ts';
import { HEADER_BYTES, LUMP_NAMES, Lump } from './lumps.ts';
import { readPlanes, treeReader } from './trees.ts';

/** This is several times what the games can load. */
const MAX_MODELS = 16_384;
const MAX_MAP_BYTES = 64 * 2 ** 20;

/** Throws if a file is too large to be opened as a map. Call it before fetching the file's bytes. */
export function checkMapSize(bytes: number): void {
  if (bytes <= MAX_MAP_BYTES) return;
  throw new MapError(`This map has ${Math.ceil(bytes / 2 ** 20)} MB. The limit is ${MAX_MAP_BYTES / 2 ** 20} MB.`);
}

function checkHeader(file: Uint8Array): void {
  const kind = kindOf(file);
  if (kind === 'archive') throw new MapError('This is an archive. Unpack it first, and open the .bsp inside.');
  if (kind !== 'goldsrcMap') {
    throw new MapError(
      `This is ${kind ? FILE_KINDS[kind] : 'not a map'}. Only the .bsp maps of Half-Life and CS 1.6 open here.`,
    );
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
