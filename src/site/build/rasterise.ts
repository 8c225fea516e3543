import { renderAsync } from '@resvg/resvg-js';

/** For drawings whose text is outlined: no fonts are loaded. */
export async function rasterise(svg: string, width: number): Promise<Uint8Array<ArrayBuffer>> {
  const image = await renderAsync(svg, { font: { loadSystemFonts: false }, fitTo: { mode: 'width', value: width } });
  return new Uint8Array(image.asPng());
}
