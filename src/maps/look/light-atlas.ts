import { damaged } from '../map.ts';
import type { FaceLight } from './faces.ts';

/** Every WebGL 2 device takes a picture of this size, which holds several times the light that the games can load. */
const LARGEST_SIDE = 2048;
const UNLIT = 170;

/** The light of many faces in one picture of red, green, blue and alpha. */
export interface LightAtlas {
  width: number;
  height: number;
  pixels: Uint8Array;
  /** Where a corner of a face lies in the picture, from 0 to 1. A face without light gets an even grey. */
  placeOf(light: FaceLight | undefined, corner: number): [number, number];
}

/** Lays the faces out in rows, tallest first. The first pixel is kept for faces without light. */
function layOut(lights: readonly FaceLight[]): { corners: Map<FaceLight, [number, number]>; height: number } {
  const corners = new Map<FaceLight, [number, number]>();
  let [x, y, height] = [1, 0, 1];
  for (const light of lights.toSorted((a, b) => b.height - a.height)) {
    if (x + light.width > LARGEST_SIDE) [x, y] = [0, height];
    corners.set(light, [x, y]);
    x += light.width;
    height = Math.max(height, y + light.height);
  }
  if (height > LARGEST_SIDE) throw damaged('it has more light than any game could load');
  return { corners, height };
}

/** `dark` holds the styles of the lights that are switched off. */
export function lightAtlas(lights: readonly FaceLight[], dark: ReadonlySet<number>): LightAtlas {
  const { corners, height } = layOut(lights);
  const width = LARGEST_SIDE;
  const pixels = new Uint8ClampedArray(4 * width * height);
  pixels.fill(UNLIT, 0, 4);
  for (const [light, [left, top]] of corners) {
    for (const { samples } of light.layers.filter(({ style }) => !dark.has(style))) {
      for (let at = 0; at < samples.length; at++) {
        const sample = Math.floor(at / 3);
        const pixel = (top + Math.floor(sample / light.width)) * width + left + (sample % light.width);
        (pixels[4 * pixel + (at % 3)] as number) += samples[at] as number;
      }
    }
  }
  return {
    width,
    height,
    pixels: new Uint8Array(pixels.buffer),
    placeOf(light, corner) {
      const [left, top] = (light && corners.get(light)) ?? [0, 0];
      const [across, down] = light?.places[corner] ?? [0, 0];
      return [(left + across + 0.5) / width, (top + down + 0.5) / height];
    },
  };
}
