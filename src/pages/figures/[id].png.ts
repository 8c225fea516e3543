import type { APIRoute } from 'astro';
import { defaultPng } from '../../site/build/default-pictures.ts';
import { type FigureProps, figureRoutes } from '../../site/figure-routes.ts';

export const getStaticPaths = figureRoutes;

export const GET: APIRoute<FigureProps> = async ({ props }) =>
  new Response(await defaultPng(props.figure), { headers: { 'Content-Type': 'image/png' } });
