import type { BrushKind, Triple } from '../../movement/run.ts';
import { Vector } from '../../movement/vector.ts';
import type { Entity } from '../map.ts';
import { hasFlag, numberOf } from '../read/entities.ts';
import type { MapWorld } from '../world/map-world.ts';
import type { Piece } from '../world/piece.ts';
import { type Face, faceReader } from './faces.ts';
import { type LightAtlas, lightAtlas } from './light-atlas.ts';

/** `glass` is whatever the game draws see-through, and `decor` whatever it draws but lets the player pass. */
export type SurfaceKind = BrushKind | 'sky' | 'glass' | 'decor';

/** Triangles that run anticlockwise, with three numbers a corner for its place and normal, and two for its light. */
export interface Surface {
  positions: number[];
  normals: number[];
  lightPlaces: number[];
}

export interface MapLook {
  surfaces: Map<SurfaceKind, Surface>;
  light: LightAtlas;
}

/** These textures mark faces that the games never draw. */
const UNSEEN = /^(aaatrigger|clip|origin|null|skip|hint|bevel)$/;
/** Styles from this one up belong to lights with a switch. */
const FIRST_SWITCHED_STYLE = 32;

function kindOfEntity(entity: Entity, isSolid: boolean): SurfaceKind | undefined {
  const opacity = numberOf(entity, 'rendermode') === 0 ? 255 : numberOf(entity, 'renderamt');
  if (opacity === 0) return undefined;
  if (isSolid) return opacity < 255 ? 'glass' : 'solid';
  return entity.get('classname') === 'func_illusionary' && opacity === 255 ? 'decor' : undefined;
}

function kindOfFace({ texture }: Face, kind: SurfaceKind): SurfaceKind | undefined {
  if (kind !== 'solid' && kind !== 'glass' && kind !== 'decor') return kind;
  if (UNSEEN.test(texture)) return undefined;
  if (texture === 'sky') return 'sky';
  if (texture.startsWith('!')) return 'water';
  // Such a texture is mostly holes, as in a fence or a bush. Without it, one that stops nobody would be only a haze.
  if (texture.startsWith('{')) return kind === 'decor' ? undefined : 'glass';
  return kind;
}

function kindsOf(world: MapWorld): Map<Piece, SurfaceKind | undefined> {
  const { entities } = world.map;
  const solids = new Set(world.solids);
  const kinds = new Map<Piece, SurfaceKind | undefined>([[world.terrain, 'solid']]);
  for (const piece of world.pieces) kinds.set(piece, kindOfEntity(entities[piece.index] as Entity, solids.has(piece)));
  for (const { piece, liquid } of world.pools) if (liquid) kinds.set(piece, liquid);
  for (const piece of world.ladders) kinds.set(piece, 'ladder');
  for (const { piece, kind } of world.triggers) kinds.set(piece, kind);
  return kinds;
}

/** What there is to see of a map, sorted by kind, with the light that its compiler worked out. */
export function lookOf(world: MapWorld): MapLook {
  const facesOf = faceReader(world.map);
  const shown = [...kindsOf(world)].flatMap(([piece, own]) =>
    (own ? facesOf(piece.model) : []).flatMap((face) => {
      const kind = own && kindOfFace(face, own);
      return kind ? [{ piece, face, kind }] : [];
    }),
  );
  const switchedOff = world.map.entities
    .filter((entity) => entity.get('classname')?.startsWith('light') && hasFlag(entity, 1))
    .map((entity) => numberOf(entity, 'style'))
    .filter((style) => style >= FIRST_SWITCHED_STYLE);
  const light = lightAtlas(
    shown.flatMap(({ face }) => face.light ?? []),
    new Set(switchedOff),
  );

  const surfaces = new Map<SurfaceKind, Surface>();
  const [point, normal] = [new Vector(), new Vector()];
  for (const { piece, face, kind } of shown) {
    const surface = surfaces.get(kind) ?? { positions: [], normals: [], lightPlaces: [] };
    surfaces.set(kind, surface);
    piece.turn(normal.read(face.normal));
    for (let last = 2; last < face.corners.length; last++) {
      for (const corner of [0, last, last - 1]) {
        piece.turn(point.read(face.corners[corner] as Triple)).addScaled(piece.origin, 1);
        surface.positions.push(point.x, point.y, point.z);
        surface.normals.push(normal.x, normal.y, normal.z);
        surface.lightPlaces.push(...light.placeOf(face.light, corner));
      }
    }
  }
  return { surfaces, light };
}
