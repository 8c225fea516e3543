import type { GameFacts } from '../../movement/facts.ts';
import type { Command, Weapon } from '../../movement/run.ts';
import { walking } from '../../techniques/walk-key.ts';
import type { Action } from './bindings.ts';
import type { Buttons } from './buttons.ts';
import type { Angles } from './look.ts';

/** Whether an action does anything in a game. Washoi has no missiles here, but firing ends its run. */
export function actsIn({ buttons, weapons, keys, keyMove }: GameFacts, action: Action): boolean {
  if (action === 'walk') return buttons.includes('walk') || keys.walkMove < keyMove;
  if (action === 'weapon') return Object.keys(weapons).length > 1;
  return (action !== 'use' && action !== 'fire' && action !== 'sprint') || buttons.includes(action);
}

/** Builds one frame's command as the game's client would, leaving out whatever is 0 or false. */
export function nextCommand(game: GameFacts, msec: number, buttons: Buttons, angles: Angles, weapon: Weapon): Command {
  const isDown = (action: Action): boolean => buttons.of(action).sample() > 0 && actsIn(game, action);
  const share = (action: Action): number =>
    game.keys.partialMoves ? buttons.of(action).sample() : Number(isDown(action));
  const moves = {
    forward: game.keyMove * (share('forward') - share('back')),
    side: game.keyMove * (share('right') - share('left')),
  };
  const fields: Omit<Command, 'msec'> = {
    ...angles,
    ...(isDown('walk') ? walking(game, moves) : moves),
    jump: isDown('jump'),
    duck: isDown('duck'),
    sprint: isDown('sprint'),
    use: isDown('use'),
    fire: isDown('fire') && weapon,
  };
  return { msec, ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value)) };
}
