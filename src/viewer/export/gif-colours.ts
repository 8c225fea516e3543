import { nearestColorIndex, type Palette } from 'gifenc';

/**
 * Gives a function that turns pixels into indices of the palette, where a colour always gets the same one. gifenc's
 * `applyPalette` treats close colours as whichever it meets first in a picture, which makes still parts flicker.
 */
export function indexer(palette: Palette): (rgba: Uint8ClampedArray) => Uint8Array {
  const known = new Map<number, number>();
  return (rgba) => {
    const pixels = new Uint32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
    const indices = new Uint8Array(pixels.length);
    for (let at = 0, index = 0; at < pixels.length; at++) {
      const pixel = pixels[at] as number;
      if (at === 0 || pixel !== pixels[at - 1]) {
        index = known.get(pixel) ?? nearestColorIndex(palette, [...rgba.subarray(4 * at, 4 * at + 3)]);
        known.set(pixel, index);
      }
      indices[at] = index;
    }
    return indices;
  };
}
