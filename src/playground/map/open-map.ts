import { checkMapSize, MapError, MapWorld, readMap } from '../../maps/index.ts';
import type { Run } from '../../movement/run.ts';
import type { MyGame } from '../../my-game/my-game.ts';
import { keepMap, keptMap } from '../../viewer/links/kept-maps.ts';
import { type MapLink, playMapPath } from '../../viewer/links/run-paths.ts';
import type { Place } from '../place.ts';
import { mapPlaces } from './map-place.ts';

export interface OpenedMap {
  /** The places that the map offers. The playground goes to the first. */
  places: [Place, ...Place[]];
  /** The address that opens them again, unless the browser would not keep the map. */
  address: string | undefined;
}

/** Throws a `MapError` if the file is not a map that can be played. */
export async function openMapFile(file: File, wanted: MyGame): Promise<OpenedMap> {
  checkMapSize(file.size);
  const name = file.name.replace(/\.bsp$/i, '');
  const world = new MapWorld(readMap(new Uint8Array(await file.arrayBuffer())));
  const places = mapPlaces(name, world, wanted);
  const isKept = await keepMap(name, world.map);
  return { places, address: isKept ? playMapPath({ checksum: world.map.checksum, gone: [] }) : undefined };
}

/** Throws a `MapError` if this browser does not hold the map. */
export async function openKeptMap({ checksum, gone }: MapLink, wanted: MyGame, run?: Run): Promise<OpenedMap> {
  const kept = await keptMap(checksum).catch(() => undefined);
  if (!kept)
    throw new MapError('A link cannot carry a map, and this browser does not hold that one. Open its .bsp here.');
  return { places: mapPlaces(kept.name, new MapWorld(readMap(kept.bytes), gone), wanted, run), address: location.href };
}
