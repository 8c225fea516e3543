import { clamp } from '../drawing/geometry.ts';
import type { Game } from '../movement/game.ts';
import { forGame, type Param, type Params, type Slider, type Values } from './params.ts';

/** Parameters as links and controls spell them: numbers, and the keys of options. */
export type Settings = Record<string, number | string>;

function chosenValue(param: Param, setting: number | string | undefined): unknown {
  return param.kind === 'choice' ? param.options.find(({ key }) => key === setting)?.value : setting;
}

export function gameOf({ game }: Params, { game: chosen }: Settings): Game {
  return (game && chosenValue(game, chosen ?? (game.default as string))) as Game;
}

/** Whether a parameter takes only whole numbers in this game. */
export function isWhole(param: Param, game: Game): boolean {
  return param.kind === 'slider' && Boolean(forGame(param.whole, game));
}

/** Every parameter's setting: the reader's tweak where there is one, else the default for the chosen game. */
export function settingsOf(params: Params, tweaks: Settings = {}): Settings {
  const game = gameOf(params, tweaks);
  const settings: Settings = {};
  for (const [name, param] of Object.entries(params)) {
    const setting = tweaks[name] ?? forGame<number | string>(param.default, game);
    settings[name] = isWhole(param, game) ? Math.round(Number(setting)) : setting;
  }
  return settings;
}

/** The tweaks that say something: without them, the settings would be different. */
export function neededTweaks(params: Params, tweaks: Settings): Settings {
  const { game } = tweaks;
  const settings = settingsOf(params, tweaks);
  const defaults = { ...settingsOf(params, game ? { game } : {}), game: params['game']?.default };
  return Object.fromEntries(
    Object.entries(settings).filter(([name, setting]) => setting !== (defaults as Settings)[name]),
  );
}

export function valuesOf<P extends Params>(params: P, settings: Settings): Values<P> {
  const entries = Object.entries(params).map(([name, param]) => [name, chosenValue(param, settings[name])]);
  return Object.fromEntries(entries) as Values<P>;
}

/** The nearest point of the slider's grid, without the noise that multiplying by 0.1 leaves. */
export function snap({ min, max, step }: Slider, value: number): number {
  return clamp(Number((min + Math.round((value - min) / step) * step).toFixed(9)), min, max);
}
