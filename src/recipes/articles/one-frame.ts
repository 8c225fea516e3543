import { brief, fixed } from '../../drawing/format.ts';
import { flyAtWall } from '../../figures/one-frame/parts/wall-run.ts';
import { halfLife } from '../../movement/games/index.ts';
import { type MyGame, rateInWords } from '../../my-game/my-game.ts';
import type { Recipe } from '../recipe.ts';

const SPEED = 500;
const [GRAZE, STEEP] = [10, 60];

function clockOf({ game, msec, standsInFor }: MyGame): string {
  const length = `${brief(msec)} ms`;
  if (standsInFor)
    return `Our nearest game to ${standsInFor} is ${game.name}, which moves you in steps of ${length}, though yours may keep time differently.`;
  return game.frame.rateName === 'fps'
    ? `Hold your frame rate at ${rateInWords(game, msec)} before you practise: the game then moves you in steps of ${length}, and the same keys give the same result.`
    : `The game moves you in steps of ${length} whatever your frame rate, so there is no need to cap it for movement.`;
}

const recipe: Recipe = {
  usual: halfLife,
  advise(mine) {
    const { game, msec, standsInFor } = mine;
    const kept = (angle: number): string =>
      `${fixed((100 * flyAtWall(game, { angle, speed: SPEED }, 0, 0).hit.speed) / SPEED)}%`;
    const cap = `${game.frame.roundsVelocity ? 'com_maxfps' : 'fps_max'} ${Math.floor(1000 / msec)}`;
    return {
      text: `${clockOf(mine)} If you must touch a wall in the air, graze it: at ${GRAZE}° you keep ${kept(GRAZE)} of your speed, and at ${STEEP}° only ${kept(STEEP)}.`,
      console: game.frame.rateName === 'fps' && !standsInFor ? [cap] : [],
    };
  },
};

export default recipe;
