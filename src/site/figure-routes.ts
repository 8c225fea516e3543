import { FIGURES } from '../figures/catalogue.ts';
import type { Figure } from '../figures/define.ts';

export interface FigureProps {
  figure: Figure;
}

/** The paths of a route that exists once for every figure. */
export function figureRoutes(): { params: { id: string }; props: FigureProps }[] {
  return FIGURES.map((figure) => ({ params: { id: figure.id }, props: { figure } }));
}
