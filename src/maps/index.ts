export { type Block, blockOf } from './block.ts';
export { type GameMap, MapError, type Spawn } from './map.ts';
export { checkMapSize, readMap } from './read/read-map.ts';
export { wallsAlong, wallsIn } from './walls.ts';
export { MapWorld, playsMaps } from './world/map-world.ts';
