import sharp from 'sharp';

const SVG_DPI = 72;

/** `scale` is pixels per unit of the drawing. */
export function paintPng(svg: string, scale: number): Promise<Buffer> {
  return sharp(Buffer.from(svg), { density: SVG_DPI * scale })
    .removeAlpha()
    .png()
    .toBuffer();
}
