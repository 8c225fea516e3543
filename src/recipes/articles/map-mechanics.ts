import { fixed } from '../../drawing/format.ts';
import { atLadder, type ClimbKeys, climbCommand } from '../../figures/map-mechanics/parts/climb.ts';
import { dive } from '../../figures/map-mechanics/parts/dive.ts';
import { washoi } from '../../movement/games/index.ts';
import type { MyGame } from '../../my-game/my-game.ts';
import type { Recipe } from '../recipe.ts';

/** The steepest view that every game allows, in degrees. */
const STRAIGHT_UP = 89;
/** Every game has reached its climbing speed by then. */
const SETTLED_MSEC = 200;
const DROP = 220;

function climbSpeed({ game, msec, settings }: MyGame, keys: ClimbKeys, look: number): string {
  const sim = game.start({ ...atLadder(game, 500), settings });
  for (let time = 0; time < SETTLED_MSEC; time += msec) sim.step({ ...climbCommand(game, keys, look), msec });
  return fixed(sim.player.velocity.z);
}

const recipe: Recipe = {
  usual: washoi,
  advise(mine) {
    const { game, standsInFor } = mine;
    const [ladders, teleporters] = [game.brushes.includes('ladder'), game.brushes.includes('teleporter')];
    if (standsInFor || (!ladders && !teleporters))
      return {
        text: `We do not model the ladders, water, pads or lifts of ${standsInFor ?? game.name}, so no number on this page is for your game. Read it for the ideas, and test each one in the game before you rely on it.`,
        absent: true,
      };
    if (!teleporters)
      return {
        text: `On a ladder, let go of jump, turn until the ladder is on your right, look straight up, and hold W and D. You climb at ${climbSpeed(mine, 'both', STRAIGHT_UP)} u/s, against ${climbSpeed(mine, 'forward', 0)} when you face it with a level view.`,
      };
    if (!ladders)
      return {
        text: `Do not build up speed for a jump pad or a teleporter: the pad replaces it with a throw of its own, and every teleporter sends you out at ${fixed(dive(game, DROP).arrival.speed)} u/s. Start to strafe as soon as you are in the air.`,
      };
    return {
      text: `On a ladder, look straight up and hold W to climb at ${climbSpeed(mine, 'forward', STRAIGHT_UP)} u/s. Drop into a teleporter from as high as you can, because your fall comes out as forward speed.`,
    };
  },
};

export default recipe;
