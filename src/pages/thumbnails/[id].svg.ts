import type { APIRoute } from 'astro';
import { thumbnailSvg } from '../../site/build/thumbnail.tsx';
import { type FigureProps, figureRoutes } from '../../site/figure-routes.ts';

export const getStaticPaths = figureRoutes;

export const GET: APIRoute<FigureProps> = ({ props }) =>
  new Response(thumbnailSvg(props.figure), { headers: { 'Content-Type': 'image/svg+xml' } });
