import { csgo } from '../../movement/games/index.ts';
import { centimetresFor, type MyGame } from '../../my-game/my-game.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { bestSteadyRate } from '../../techniques/steady-jump.ts';
import type { Recipe } from '../recipe.ts';

const [RUN_UP_MSEC, LONGEST_MSEC] = [1500, 3000];

/** The speed of a run, and the time for which the opposite key must be held to end it, if it ever does. */
function counterStrafe({ game, msec, settings }: MyGame): { speed: number; held: number | undefined } {
  const sim = game.start({ settings, world: [FLOOR], start: resting(game) });
  const { velocity } = sim.player;
  for (let time = 0; time < RUN_UP_MSEC; time += msec) sim.step({ msec, yaw: 90, side: game.keyMove });
  const speed = velocity.x;
  let held = 0;
  for (; velocity.x > 0 && held < LONGEST_MSEC; held += msec) sim.step({ msec, yaw: 90, side: -game.keyMove });
  return { speed, held: speed > 0 && velocity.x <= 0 ? held : undefined };
}

const recipe: Recipe = {
  usual: csgo,
  advise(mine, mouse) {
    const { game, msec, settings, standsInFor } = mine;
    const { speed, held } = counterStrafe(mine);
    if (held === undefined)
      return {
        text: 'With these settings, the keys cannot start and stop a run. So there is nothing to counter-strafe.',
      };
    const stop = `To stop from a run of ${Math.round(speed)} u/s, let go of D and hold A for about ${10 * Math.max(1, Math.round(held / 10))} ms.`;
    if (!(game.ground.clamped && game.jump.tires)) {
      return { text: `${stop} The limits in the rest of this article are CS:GO’s own, and your game has other rules.` };
    }
    const rate = bestSteadyRate({ game, msec, settings, speed });
    const turn = `about ${rate}° a second, or ${Math.round(centimetresFor(rate, mouse))} cm of mouse mat a second`;
    const caveat = standsInFor ? ` (CS:GO’s figure, and only a rough guide to ${standsInFor})` : '';
    return {
      text: `${stop} To gain speed in a jump, let go of W, hold A and turn left at ${turn}${caveat}.`,
      console: ['cl_showpos 1'],
    };
  },
};

export default recipe;
