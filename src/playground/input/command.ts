import type { GameFacts } from '../../movement/facts.ts';
import type { Command, Weapon } from '../../movement/run.ts';
import { walking } from '../../techniques/walk-key.ts';
import { actsIn, isGoldSrc } from '../game-traits.ts';
import type { Action } from './bindings.ts';
import type { Buttons } from './buttons.ts';
import type { Angles } from './look.ts';

/** Builds one frame's command as the game's client would, leaving out whatever is 0 or false. */
export function nextCommand(game: GameFacts, msec: number, buttons: Buttons, angles: Angles, weapon: Weapon): Command {
  const isDown = (action: Action): boolean => buttons.of(action).sample() > 0 && actsIn(game, action);
  const share = (action: Action): number => (isGoldSrc(game) ? buttons.of(action).sample() : Number(isDown(action)));
  const moves = {
    forward: game.keyMove * (share('forward') - share('back')),
    side: game.keyMove * (share('right') - share('left')),
  };
  const fields: Omit<Command, 'msec'> = {
    ...angles,
    ...(isDown('walk') ? walking(game, moves) : moves),
    jump: isDown('jump'),
    duck: isDown('duck'),
    use: isDown('use'),
    fire: isDown('fire') && weapon,
  };
  return { msec, ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value)) };
}
