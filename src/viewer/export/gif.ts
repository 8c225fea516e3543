import { GIFEncoder, type Palette, quantize } from 'gifenc';
import type { Recording } from '../../recording/recording.ts';
import { indexer } from './gif-colours.ts';
import { type FrameSpan, type GifFrame, planGif } from './gif-plan.ts';
import { paint } from './pictures.ts';

export interface GifJob {
  recording: Recording;
  span?: FrameSpan | undefined;
  pace: number;
  /** The picture of one frame, as SVG. */
  svgOf(frame: number): string;
  onProgress(share: number): void;
  signal: AbortSignal;
}

/** Steam's limit for a picture in a guide is said to be 2 MB. */
const BUDGET_BYTES = 1_950_000;
/** The qualities are tried in turn until one fits the budget. The last is kept whatever its size. */
const QUALITIES = [
  { most: 120, scale: 1.25 },
  { most: 70, scale: 1 },
  { most: 36, scale: 1 },
];
const PALETTE_SAMPLES = 4;
/** The one index that no colour has. It lets the picture before show through. */
const UNCHANGED = 255;
const KEEP_PICTURE = 1;

async function pixelsOf(svg: string, scale: number): Promise<ImageData> {
  const context = await paint(svg, scale);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/** One palette for the whole animation, so that still parts stay exactly still. */
async function paletteFor(plan: GifFrame[], { svgOf }: GifJob): Promise<Palette> {
  const samples: BlobPart[] = [];
  for (let sample = 0; sample < PALETTE_SAMPLES; sample++) {
    const { frame = 0 } = plan[Math.round((sample * (plan.length - 1)) / (PALETTE_SAMPLES - 1))] ?? {};
    samples.push((await pixelsOf(svgOf(frame), 1)).data);
  }
  return quantize(new Uint8ClampedArray(await new Blob(samples).arrayBuffer()), UNCHANGED);
}

/** Encodes the GIF. It returns nothing as soon as the file is over `budget`, or is plainly going to be. */
async function encode(
  job: GifJob,
  plan: GifFrame[],
  scale: number,
  palette: Palette,
  budget: number,
): Promise<Blob | undefined> {
  const encoder = GIFEncoder();
  const indicesOf = indexer(palette);
  let before: Uint8Array | undefined;
  for (const [index, { frame, msec }] of plan.entries()) {
    job.signal.throwIfAborted();
    const { data, width, height } = await pixelsOf(job.svgOf(frame), scale);
    const indices = indicesOf(data);
    const changes = indices.slice();
    for (let pixel = 0; before && pixel < changes.length; pixel++) {
      if (changes[pixel] === before[pixel]) changes[pixel] = UNCHANGED;
    }
    const options = before ? { transparent: true, transparentIndex: UNCHANGED } : { palette };
    encoder.writeFrame(changes, width, height, { ...options, delay: msec, dispose: KEEP_PICTURE });
    before = indices;
    const done = (index + 1) / plan.length;
    if (encoder.bytesView().length > budget * Math.min(1, done + 0.15)) return undefined;
    job.onProgress(done);
  }
  encoder.finish();
  return new Blob([encoder.bytesView()], { type: 'image/gif' });
}

export async function gifBlob(job: GifJob): Promise<Blob> {
  const palette = await paletteFor(planGif(job.recording, job.pace, PALETTE_SAMPLES, job.span), job);
  let gif: Blob | undefined;
  for (const quality of QUALITIES) {
    const budget = quality === QUALITIES.at(-1) ? Infinity : BUDGET_BYTES;
    gif ??= await encode(job, planGif(job.recording, job.pace, quality.most, job.span), quality.scale, palette, budget);
  }
  return gif as Blob;
}
