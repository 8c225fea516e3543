import type { Game } from '../../../movement/game.ts';
import type { Settings, Setup } from '../../../movement/run.ts';
import { FLOOR, resting, settingsFor } from '../../../techniques/course.ts';
import { byGame, type Slider, slider } from '../../params.ts';
import { serverSettings } from '../../server-setup.ts';

/** Whether the air lets a push reach only 30 u/s along the wish direction, whichever keys are held. */
export function hasQuakeAir({ air }: Game): boolean {
  return air.strafeKeys === 'side';
}

/** Well over running speed, but under the game's cap. */
export const hopSpeed = byGame({ cs16: 290, csgo: 280, hl2: 280, tf2: 280, washoi: 500 }, 400);

/** Belongs under the name `airAccelerate`. Servers differ more in this setting than in any other. */
export function airAcceleration(): Slider {
  return slider({
    label: 'Air acceleration',
    unit: '',
    min: 5,
    max: 1000,
    limits: [1, 10000],
    step: 5,
    default: (game) => (hasQuakeAir(game) ? Number(game.defaults['airAccelerate']) : 10),
    follows: 'airAccelerate',
    appliesTo: hasQuakeAir,
    inSettings: true,
  });
}

export function airSettings(game: Game, airAccelerate: number, server: string): Settings {
  return { ...serverSettings(game, server), ...(hasQuakeAir(game) && { airAccelerate }) };
}

/** An open floor, with no autohop unless `settings` asks for it. */
export function openFloor(game: Game, speed: number, settings: Settings = {}): Setup {
  return {
    settings: settingsFor(game, { autoBhop: false, ...settings }),
    world: [FLOOR],
    start: resting(game, { speed }),
  };
}

/** Whether a setting removes the game's cap. TF2 has none that does. */
export function canLiftCap({ jump, defaults }: Game): boolean {
  return jump.cap !== undefined && ('bhopCap' in defaults || 'boostCap' in defaults);
}

/** The settings that keep or remove the cap, for `openFloor`, which drops those that a game lacks. */
export function capSettings(game: Game, on: boolean): Settings {
  return canLiftCap(game) ? { bhopCap: on, boostCap: on } : {};
}

export function uncappedFloor(game: Game, speed: number, settings: Settings = {}): Setup {
  return openFloor(game, speed, { ...settings, ...capSettings(game, false) });
}
