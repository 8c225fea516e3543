import { halfLife } from '../../movement/games/index.ts';
import type { MyGame } from '../../my-game/my-game.ts';
import { block, FAR, FLOOR, resting } from '../../techniques/course.ts';
import type { Recipe } from '../recipe.ts';

const STAIRS = { tread: 32, rise: 8 };
const FLYING_SPEED = 400;
const LONGEST_MSEC = 2000;

/** The time from one ducktap's press to the next, for a tap that lands one step up. */
function tapMsec({ game, msec, settings }: MyGame): number {
  const sim = game.start({ settings, world: [FLOOR], start: resting(game) });
  const landing = sim.player.origin.z + STAIRS.rise + game.ground.reach - game.restGap;
  sim.step({ msec, duck: true });
  let time = msec;
  do {
    sim.step({ msec });
    time += msec;
  } while (sim.player.origin.z > landing && time < LONGEST_MSEC);
  return time;
}

/** Whether a riser stops a player who flies into it just below its top. */
function stopsInTheAir({ game, settings }: MyGame): boolean {
  const step = block([game.body.halfWidth + 1, FAR], [0, STAIRS.rise]);
  const start = resting(game, { floor: STAIRS.rise / 2, speed: FLYING_SPEED });
  const sim = game.start({ settings, world: [FLOOR, step], start });
  sim.step({ msec: game.frame.usualMsec });
  return sim.player.velocity.x < FLYING_SPEED / 2;
}

const recipe: Recipe = {
  usual: halfLife,
  advise(mine) {
    const { game } = mine;
    if (!game.duck.tapLifts) {
      const instead = stopsInTheAir(mine)
        ? 'A step that you meet in mid-air can stop you dead, so land before the stairs and run up them.'
        : 'You do not need it: your game takes low steps in mid-air, so just keep going.';
      return {
        text: `In your game a tap of duck does not lift you, so this trick does not exist. ${instead}`,
        absent: true,
      };
    }
    if (mine.standsInFor) {
      return {
        text: `This trick needs the ducktap of ${game.name}, which ${mine.standsInFor} may not have. Land before the stairs, and run up them.`,
        absent: true,
      };
    }
    const time = tapMsec(mine);
    return {
      text: `Hold W, and scroll duck briskly from just before the first step to the top. On steps ${STAIRS.rise} units high and ${STAIRS.tread} deep, a tap lasts ${time} ms, which is one step at ${Math.round((1000 * STAIRS.tread) / time)} u/s.`,
      console: ['bind mwheeldown +duck'],
    };
  },
};

export default recipe;
