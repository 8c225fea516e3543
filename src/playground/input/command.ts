import type { GameFacts } from '../../movement/game.ts';
import type { Command, GameId, Weapon } from '../../movement/run.ts';
import { isGoldSrc, QUAKE3 } from '../game-traits.ts';
import type { Action } from './bindings.ts';
import type { Buttons } from './buttons.ts';
import type { Angles } from './look.ts';

/** What the walk key leaves of the move keys. Washoi has a button for it instead. */
const WALK_SHARE: Record<GameId, number> = { 'half-life': 0.3, cs16: 0.3, source: 0.3, vq3: 0.5, cpm: 0.5, washoi: 1 };

/** Builds one frame's command as the game's client would, leaving out whatever is 0 or false. */
export function nextCommand(game: GameFacts, msec: number, buttons: Buttons, angles: Angles, weapon: Weapon): Command {
  const isDown = (action: Action): boolean => buttons.of(action).sample() > 0;
  const share = (action: Action): number => (isGoldSrc(game) ? buttons.of(action).sample() : Number(isDown(action)));
  const [walk, fire] = [isDown('walk'), isDown('fire')];
  const move = Math.round(game.keyMove * (walk ? WALK_SHARE[game.id] : 1));
  const fields: Omit<Command, 'msec'> = {
    ...angles,
    forward: move * (share('forward') - share('back')),
    side: move * (share('right') - share('left')),
    jump: isDown('jump'),
    duck: isDown('duck'),
    use: isDown('use'),
    walk: walk && game.id === 'washoi',
    fire: fire && (QUAKE3.includes(game.id) || game.id === 'washoi') && weapon,
  };
  return { msec, ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value)) };
}
