import { clamp } from '../drawing/geometry.ts';
import type { Game } from '../movement/game.ts';
import { forGame, type Limits, type Param, type Params, type Slider, type Values } from './params.ts';

/** Parameters as links and controls spell them: numbers, and the keys of options. */
export type Settings = Record<string, number | string>;

function chosenValue(param: Param, setting: number | string | undefined): unknown {
  return param.kind === 'choice' ? param.options.find(({ key }) => key === setting)?.value : setting;
}

export function gameOf({ game }: Params, { game: chosen }: Settings): Game {
  return (game && chosenValue(game, chosen ?? (game.default as string))) as Game;
}

/** Whether a parameter takes only whole numbers in this game. */
export function isWhole({ whole }: Slider, game?: Game): boolean {
  return Boolean(forGame(whole, game as Game));
}

/** The lowest and highest values that a slider takes in this game. */
export function limitsOf({ min, max, limits }: Slider, game?: Game): Limits {
  return forGame(limits, game as Game) ?? [min, max];
}

/** Whether a parameter does anything with these settings, and so whether its control is shown. */
export function applies(params: Params, name: string, settings: Settings): boolean {
  return params[name]?.appliesTo?.(gameOf(params, settings), settings) ?? true;
}

/** The nearest value that the game allows. */
function allowed(param: Slider, value: number, game: Game): number {
  return clamp(isWhole(param, game) ? Math.round(value) : value, ...limitsOf(param, game));
}

/** Every parameter's setting: the reader's tweak where there is one, else the default for the chosen game. */
export function settingsOf(params: Params, tweaks: Settings = {}): Settings {
  const game = gameOf(params, tweaks);
  const settings: Settings = {};
  for (const [name, param] of Object.entries(params)) {
    const usual = param.default;
    const setting = tweaks[name] ?? (typeof usual === 'function' ? usual(game, tweaks['server']?.toString()) : usual);
    settings[name] = param.kind === 'slider' ? allowed(param, Number(setting), game) : setting;
  }
  for (const [name, param] of Object.entries(params)) {
    if (param.kind === 'slider' && param.atMost)
      settings[name] = Math.min(Number(settings[name]), param.atMost(settings));
  }
  return settings;
}

/** The fewest tweaks that give the same settings: those that differ from the defaults for the chosen game. */
export function neededTweaks(params: Params, tweaks: Settings): Settings {
  const { game, server = '' } = tweaks;
  const settings = settingsOf(params, tweaks);
  const defaults = {
    ...settingsOf(params, { server, ...(game && { game }) }),
    game: params['game']?.default,
    server: params['server']?.default,
  };
  return Object.fromEntries(
    Object.entries(settings).filter(([name, setting]) => setting !== (defaults as Settings)[name]),
  );
}

export function valuesOf<P extends Params>(params: P, settings: Settings): Values<P> {
  const entries = Object.entries(params).map(([name, param]) => [name, chosenValue(param, settings[name])]);
  return Object.fromEntries(entries) as Values<P>;
}

/** The nearest point of the slider's grid, without the noise that multiplying by 0.1 leaves. */
export function snap({ min, max, step }: Slider, value: number, ends: Limits = [min, max]): number {
  return clamp(Number((min + Math.round((value - min) / step) * step).toFixed(9)), ...ends);
}

/** How far a drag or a key may take a slider from `value`: along its track, or to a limit once it is past that end. */
export function reachOf(param: Slider, value: number, game: Game): Limits {
  const [lowest, highest] = limitsOf(param, game);
  return [
    value < param.min ? lowest : Math.max(lowest, param.min),
    value > param.max ? highest : Math.min(highest, param.max),
  ];
}
