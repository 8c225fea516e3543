import type { Theme } from '../drawing/palette.ts';
import type { Figure } from '../figures/define.ts';
import { loadFigure } from '../figures/load.ts';
import { linkedTheme } from '../viewer/links/address.ts';
import { type FigureState, readState } from '../viewer/links/figure-state.ts';
import { fieldsOf } from '../viewer/links/query.ts';
import { Refusal } from './refusal.ts';

/** A figure in one state. Links that spell the state differently give the same value, and so share a picture. */
export interface WantedFigure {
  id: string;
  state: FigureState;
}

/** A run of the lab, as the two parts of its link. */
export interface WantedRun {
  token: string;
  search: string;
  theme: Theme | undefined;
}

export type Wanted = WantedFigure | WantedRun;

export function figureNamed(id: string): Promise<Figure> {
  return loadFigure(id.toLowerCase()).catch(() => Promise.reject(new Refusal(404, 'There is no such figure.')));
}

/** Reads a query as the figure's page does, so a value that is not allowed becomes the nearest that is. */
export async function wantedFigure(id: string, search: string, prefix = ''): Promise<WantedFigure> {
  const [figure, fields] = [await figureNamed(id), fieldsOf(search)];
  return { id: figure.id, state: { ...readState(figure, fields, prefix).state, theme: linkedTheme(search) } };
}

/** A link to the lab keeps its token after "#", which browsers do not send, so a picture's address names it `run`. */
export function wantedRun({ search, hash }: URL): WantedRun {
  const token = hash.slice(1) || fieldsOf(search).get('run');
  if (!token) throw new Refusal(400, 'The address names no run. Give its token as "run".');
  return { token, search, theme: linkedTheme(search) };
}

/** What a link to one of the site's pages shows. `path` is the part after the site's base. */
export async function wantedAt(path: string, url: URL): Promise<Wanted> {
  if (/^(embed\/)?lab\/?$/.test(path)) return wantedRun(url);
  const [, id] = /^(?:figures|embed)\/([^/]+)\/?$/.exec(path) ?? [];
  if (id) return wantedFigure(id, url.search);
  // In an article, a figure's fields begin with its id.
  const set = [...fieldsOf(url.search).keys()].flatMap((name) => /^([^.]+)\./.exec(name)?.[1] ?? []);
  const figure = await figureNamed(url.hash.slice(1) || (set.at(-1) ?? ''));
  if (path.replace(/\/$/, '') !== figure.article) throw new Refusal(404, 'That page has no such figure.');
  return wantedFigure(figure.id, url.search, `${figure.id}.`);
}
