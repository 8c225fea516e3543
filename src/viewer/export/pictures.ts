import { sitePath } from '../links/paths.ts';
import type { Outlines } from './outlines.tsx';
import { PNG_SCALE } from './poster.tsx';

let outlines: Outlines | undefined;

export async function fetchOutlines(): Promise<Outlines> {
  if (!outlines) {
    const response = await fetch(sitePath('/fonts/outlines.json'));
    if (!response.ok) throw new Error(`the lettering could not be fetched (${response.status})`);
    outlines = (await response.json()) as Outlines;
  }
  return outlines;
}

export function svgBlob(svg: string): Blob {
  return new Blob([svg], { type: 'image/svg+xml' });
}

export async function paint(svg: string, scale: number): Promise<OffscreenCanvasRenderingContext2D> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svgBlob(svg)) });
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
    const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return context;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export async function pngBlob(svg: string): Promise<Blob> {
  return (await paint(svg, PNG_SCALE)).canvas.convertToBlob({ type: 'image/png' });
}
