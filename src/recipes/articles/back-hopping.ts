import { hl2 } from '../../movement/games/index.ts';
import { centimetresFor, type MyGame } from '../../my-game/my-game.ts';
import { backHopper } from '../../techniques/back-hop.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import type { Recipe } from '../recipe.ts';

const JUMPS = 3;
/** Under very low gravity, the hops are followed only this far. */
const LONGEST_MSEC = 20_000;

/** The speed at each take-off of perfect ducked back hops. */
function takeOffs({ game, msec, settings }: MyGame): number[] {
  const sim = game.start({ settings, world: [FLOOR], start: resting(game) });
  const pilot = backHopper({ game, msec });
  const speeds: number[] = [];
  for (let time = 0; speeds.length < JUMPS && time < LONGEST_MSEC; time += msec) {
    const command = pilot(sim);
    sim.step(command);
    if (command.jump) speeds.push(Math.round(Math.hypot(sim.player.velocity.x, sim.player.velocity.y)));
  }
  return speeds;
}

const recipe: Recipe = {
  usual: hl2,
  advise(mine, mouse) {
    const { game, standsInFor } = mine;
    if (!game.jump.boost) {
      return {
        text: `Back hopping does not exist in ${game.name}, where a jump does not push you along your view. Strafe in the air to gain speed instead.`,
        absent: true,
      };
    }
    const [first = 0, , third = 0] = takeOffs(mine);
    if (third <= first) {
      return {
        text: 'With these settings, hopping backwards gains nothing. It needs a first jump that is faster than the cap on the next.',
        absent: true,
      };
    }
    const turn = `turn right round (${Math.round(centimetresFor(180, mouse))} cm of mouse mat)`;
    const caveat = standsInFor ? ` in ${game.name}, but we have not checked whether ${standsInFor} has the trick` : '';
    return {
      text: `Sprint and jump, then let go of both W and the sprint key, hold duck and ${turn}. Jump the moment you land, and two such hops take you from ${first} to ${third} u/s${caveat}.`,
      console: ['bind mwheelup +jump', 'cl_showpos 1'],
    };
  },
};

export default recipe;
