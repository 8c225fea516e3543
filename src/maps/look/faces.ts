import type { Triple } from '../../movement/run.ts';
import { damaged, type GameMap, type Model } from '../map.ts';
import { Lump } from '../read/lumps.ts';

/** Light is sampled once in this many of a texture's pixels. */
const LIGHT_SPACING = 16;
const NO_STYLE = 255;
/** The games allow 17 samples along a face, and changed engines a few hundred. */
const MOST_SAMPLES_ACROSS = 512;
/** No game could load this many, but entities that share a model could ask for far more. */
const MOST_CORNERS = 1_000_000;

export interface FaceLight {
  width: number;
  height: number;
  /** Where each corner lies among the samples. */
  places: [across: number, down: number][];
  /** The samples of each light style that falls on the face, in red, green and blue. */
  layers: { style: number; samples: Uint8Array }[];
}

export interface Face {
  /** The corners run clockwise as seen from the front. */
  corners: Triple[];
  normal: Triple;
  /** The texture's name in lower case, which tells sky, water and grates from walls. */
  texture: string;
  light: FaceLight | undefined;
}

/** Returns a function that reads a model's faces. It throws a `MapError` if they are damaged. */
export function faceReader({ bytes }: GameMap): (model: Model) => Face[] {
  const faces = new Lump(bytes, 'faces');
  const faceEdges = new Lump(bytes, 'face edges');
  const edges = new Lump(bytes, 'edges');
  const vertices = new Lump(bytes, 'vertices');
  const planes = new Lump(bytes, 'planes');
  const axes = new Lump(bytes, 'texture axes');
  const textures = new Lump(bytes, 'textures');
  const light = new Lump(bytes, 'light').bytes;
  let cornersRead = 0;

  function cornersOf(face: number): Triple[] {
    const length = faces.uint16(face, 8);
    cornersRead += Math.max(3, length);
    if (cornersRead > MOST_CORNERS) throw damaged('it has more faces than any game could load');
    return Array.from({ length }, (_, corner) => {
      const edge = faceEdges.int32(faces.int32(face, 4) + corner, 0);
      return vertices.triple(edges.uint16(Math.abs(edge), edge < 0 ? 2 : 0), 0);
    });
  }

  function textureOf(mapping: number): string {
    const start = textures.int32(4 + 4 * axes.int32(mapping, 32), 0);
    const name = start < 0 ? '' : String.fromCharCode(...textures.bytes.subarray(start, start + 16));
    return name.replace(/\0.*/s, '').toLowerCase();
  }

  function samplesAlong(mapping: number, offset: number, corners: Triple[]): { count: number; places: number[] } {
    const [[x, y, z], shift] = [axes.triple(mapping, offset), axes.float(mapping, offset + 12)];
    // The compiler kept each sum in 32 bits, which decides the count where a corner lies on a sample.
    const places = corners.map((at) => Math.fround(at[0] * x + at[1] * y + at[2] * z + shift) / LIGHT_SPACING);
    const first = Math.floor(Math.min(...places));
    return { count: Math.ceil(Math.max(...places)) - first + 1, places: places.map((place) => place - first) };
  }

  function lightOf(face: number, mapping: number, corners: Triple[]): FaceLight | undefined {
    const [across, down] = [samplesAlong(mapping, 0, corners), samplesAlong(mapping, 16, corners)];
    const [start, size] = [faces.int32(face, 16), 3 * across.count * down.count];
    const layers = [0, 8, 16, 24]
      .map((shift) => (faces.int32(face, 12) >>> shift) & 255)
      .filter((style) => style !== NO_STYLE)
      .map((style, layer) => ({ style, samples: light.subarray(start + layer * size, start + (layer + 1) * size) }));
    const isWhole = start >= 0 && layers.at(-1)?.samples.length === size;
    if (!isWhole || Math.max(across.count, down.count) > MOST_SAMPLES_ACROSS) return undefined;
    const places = across.places.map((place, corner): [number, number] => [place, down.places[corner] as number]);
    return { width: across.count, height: down.count, places, layers };
  }

  return (model) => {
    const read: Face[] = [];
    for (let face = model.firstFace; face < model.firstFace + model.faces; face++) {
      const [corners, mapping] = [cornersOf(face), faces.uint16(face, 10)];
      const [x, y, z] = planes.triple(faces.uint16(face, 0), 0);
      const normal: Triple = faces.uint16(face, 2) ? [-x, -y, -z] : [x, y, z];
      if (corners.length < 3) continue;
      read.push({ corners, normal, texture: textureOf(mapping), light: lightOf(face, mapping, corners) });
    }
    return read;
  };
}
