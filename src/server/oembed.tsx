import { renderToString } from 'preact-render-to-string';
import { SHAPES } from '../drawing/picture.tsx';
import { NARROWEST_WIDE } from '../viewer/hooks/use-shape.ts';
import type { Drawn } from './jobs.ts';

function atMost(size: number, most: string | undefined): number {
  return Number(most) >= 1 ? Math.min(size, Math.floor(Number(most))) : size;
}

/** The answer of https://oembed.com for a live figure, within the sizes that the consumer allows. */
export function oembedOf({ title, embed, heights }: Drawn, site: string, limits: Record<string, string>): object {
  const width = atMost(SHAPES.wide.width, limits['maxwidth']);
  const height = atMost(heights[width < NARROWEST_WIDE ? 'narrow' : 'wide'], limits['maxheight']);
  const frame = <iframe src={embed} title={title} width={width} height={height} style="border:0;max-width:100%" />;
  const provider = { provider_name: 'Wishdir', provider_url: `${site}/` };
  return { version: '1.0', type: 'rich', title, ...provider, width, height, html: renderToString(frame) };
}
