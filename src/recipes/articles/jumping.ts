import { brief } from '../../drawing/format.ts';
import { halfLife } from '../../movement/games/index.ts';
import { type MyGame, rateInWords } from '../../my-game/my-game.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import type { Recipe } from '../recipe.ts';

/** Quake III can round a weak gravity away, and then a jump has no top. */
const LONGEST_MSEC = 20_000;

/** How high the feet get in a jump, with duck held from `duckFrom` frames after it. */
function heightOf({ game, msec, settings }: MyGame, duckFrom = Infinity): number | undefined {
  const sim = game.start({ settings, world: [FLOOR], start: resting(game) });
  let highest = 0;
  for (let frame = 0; frame * msec < LONGEST_MSEC; frame++) {
    sim.step({ msec, jump: frame === 0, duck: frame >= duckFrom });
    highest = Math.max(highest, sim.player.origin.z + sim.hull.bottom - game.restGap);
    if (frame > 1 && sim.player.velocity.z <= 0) return highest;
  }
  return undefined;
}

const recipe: Recipe = {
  usual: halfLife,
  advise(mine) {
    const { game, msec, standsInFor } = mine;
    const { airLift, tapLifts } = game.duck;
    const [plain, ducked] = [heightOf(mine), heightOf(mine, tapLifts ? 1 : 0)];
    if (plain === undefined || ducked === undefined)
      return { text: 'With this gravity and frame rate, a jump hardly comes down. Any ledge is within reach.' };
    const caveat = standsInFor ? ` (our nearest figures for ${standsInFor})` : '';
    if (airLift === 0) {
      const rounds = game.frame.roundsVelocity;
      return {
        text: `Hold forward, jump, and leave duck alone, since it never lifts your feet. They rise ${brief(plain, 1)} units${rounds ? ` at ${rateInWords(game, msec)}` : ''}${caveat}.`,
        ...(rounds && !standsInFor && { console: ['com_maxfps 125'] }),
      };
    }
    const keys = tapLifts ? 'jump and then press duck' : 'press jump and duck together';
    const without = game.jump.ducks ? 'when the jump tucks your legs by itself' : 'without the duck';
    return {
      text: `To get onto a high ledge, hold forward, ${keys}, and keep duck down until you are on top. Your feet rise ${brief(ducked, 1)} units, against ${brief(plain, 1)} ${without}${caveat}.`,
    };
  },
};

export default recipe;
