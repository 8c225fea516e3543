import type { Game } from '../../../movement/game.ts';
import type { Settings, Setup } from '../../../movement/run.ts';
import { FLOOR, resting, uncapped } from '../../../techniques/course.ts';
import { byGame } from '../../params.ts';

/** Whether the air lets a push reach only 30 u/s along the wish direction, whichever keys are held. */
export function hasQuakeAir({ air }: Game): boolean {
  return air.strafeKeys === 'side';
}

/** Well over running speed, but under the game's cap. */
export const hopSpeed = byGame({ cs16: 290, washoi: 500 }, 400);

/** An open floor, with no autohop unless `settings` asks for it. */
export function openFloor(game: Game, speed: number, settings: Settings = {}): Setup {
  const byHand = 'autoBhop' in game.defaults ? { autoBhop: false } : {};
  return { settings: { ...byHand, ...settings }, world: [FLOOR], start: resting(game, { speed }) };
}

export function uncappedFloor(game: Game, speed: number, settings: Settings = {}): Setup {
  return openFloor(game, speed, { ...settings, ...uncapped(game) });
}
