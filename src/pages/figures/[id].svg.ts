import type { APIRoute } from 'astro';
import { defaultSvg } from '../../site/build/default-pictures.ts';
import { type FigureProps, figureRoutes } from '../../site/figure-routes.ts';

export const getStaticPaths = figureRoutes;

export const GET: APIRoute<FigureProps> = async ({ props }) =>
  new Response(await defaultSvg(props.figure), { headers: { 'Content-Type': 'image/svg+xml' } });
