import type { Figure } from './define.ts';
import type { Limits } from './params.ts';
import { gameOf, limitsOf, type Settings, settingsOf } from './state.ts';

export type ParamEntry =
  { default: number; min: number; max: number; step: number; limits?: Limits } | { default: string; options: string[] };

/** A figure as `/figures/index.json` lists it. */
export interface IndexEntry {
  id: string;
  title: string;
  article: string;
  params: Record<string, ParamEntry>;
}

export function indexEntry({ id, title, article, params }: Figure): IndexEntry {
  const defaults = settingsOf(params);
  const entries: IndexEntry['params'] = {};
  for (const [name, param] of Object.entries(params)) {
    if (param.kind === 'slider') {
      const { min, max, step } = param;
      const limits = param.limits && { limits: limitsOf(param, gameOf(params, defaults)) };
      entries[name] = { default: Number(defaults[name]), min, max, step, ...limits };
    }
    if (param.kind === 'choice')
      entries[name] = { default: String(defaults[name]), options: param.options.map(({ key }) => key) };
  }
  return { id, title, article, params: entries };
}

/** Everything about a figure that a link can name: "ducking/ducktap", "ducktap.hold", "ducktap.game=cs16". */
export function publicNames({ id, article, params }: IndexEntry): string[] {
  const names = Object.entries(params).flatMap(([name, param]) =>
    'options' in param ? param.options.map((option) => `${id}.${name}=${option}`) : `${id}.${name}`,
  );
  return [`${article}/${id}`, ...names];
}

/** A parameter's furthest settings: both ends of a slider, or every option. */
export function extremesOf(param: ParamEntry): (number | string)[] {
  return 'options' in param ? param.options : [param.min, param.max];
}

/** Each parameter at each of its extremes in turn, with the others at their defaults. */
export function singleExtremes({ params }: IndexEntry): Settings[] {
  return Object.entries(params).flatMap(([name, param]) =>
    extremesOf(param)
      .filter((setting) => setting !== param.default)
      .map((setting) => ({ [name]: setting })),
  );
}
