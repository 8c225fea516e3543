import type { APIRoute, GetStaticPaths } from 'astro';
import { cardSvg } from '../../site/build/card.tsx';
import { fontOutlines } from '../../site/build/font-outlines.ts';
import { rasterise } from '../../site/build/rasterise.ts';
import { evaluateAt } from '../../site/evaluations.ts';
import { allPreviews, type Preview } from '../../site/previews.ts';

export const getStaticPaths: GetStaticPaths = async () =>
  [...(await allPreviews())].map(([name, preview]) => ({ params: { name }, props: { preview } }));

export const GET: APIRoute<{ preview: Preview }> = async ({ props }) => {
  const { figure, title, note } = props.preview;
  const png = await rasterise(cardSvg(evaluateAt(figure), title, note, await fontOutlines()), 1);
  return new Response(png, { headers: { 'Content-Type': 'image/png' } });
};
