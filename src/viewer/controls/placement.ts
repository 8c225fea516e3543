import type { Evaluation } from '../../figures/evaluate.tsx';
import type { Choice, Params } from '../../figures/params.ts';
import { applies, type Settings } from '../../figures/state.ts';

/** Where a control goes: in the last line, under the picture, or in the Settings panel. */
export type Group = 'game' | 'main' | 'inSettings';

const MOST_IN_VIEW = 2;
const MOST_SEGMENTS = 3;

/** Where each parameter's control goes. Only the first two that apply and are not marked `inSettings` stay in view. */
export function placeControls(params: Params, settings: Settings): Record<Group, string[]> {
  const names = Object.keys(params).filter((name) => name !== 'game' && params[name]?.kind !== 'input');
  const main = names
    .filter((name) => !params[name]?.inSettings && applies(params, name, settings))
    .slice(0, MOST_IN_VIEW);
  return { game: 'game' in params ? ['game'] : [], main, inSettings: names.filter((name) => !main.includes(name)) };
}

/** A menu is one control, however many options it has. */
export function isMenu(name: string, { options }: Choice): boolean {
  return name === 'game' || options.length > MOST_SEGMENTS;
}

/** The names of the parameters that the Settings panel shows. */
export function settingsOutOfView({ figure: { params }, settings }: Evaluation): string[] {
  return placeControls(params, settings).inSettings.filter((name) => applies(params, name, settings));
}
