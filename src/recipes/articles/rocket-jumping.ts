import { tf2 } from '../../movement/games/index.ts';
import type { MyGame } from '../../my-game/my-game.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { rocketJumper } from '../../techniques/rocket-jump.ts';
import type { Recipe } from '../recipe.ts';

/** The view has found its aim by then, at any tick rate. */
const JUMP_MSEC = 540;
/** Under very low gravity, the flight is followed only this far. */
const LONGEST_MSEC = 20_000;

/** How far a soldier rises who jumps, ducks and fires on one tick, unless he never comes down. */
function riseOf({ game, msec, settings }: MyGame): number | undefined {
  const sim = game.start({ settings: { ...settings, class: 'soldier' }, world: [FLOOR], start: resting(game) });
  const pilot = rocketJumper({ game, msec, jumpOn: Math.ceil(JUMP_MSEC / msec) });
  const { player } = sim;
  let highest = 0;
  for (let time = 0; time < LONGEST_MSEC; time += msec) {
    sim.step(pilot(sim));
    highest = Math.max(highest, player.origin.z - game.restGap);
    if (time > 2 * JUMP_MSEC && player.velocity.z <= 0) return highest;
  }
  return undefined;
}

const recipe: Recipe = {
  usual: tf2,
  advise(mine) {
    const { game, settings } = mine;
    if (!game.classes) {
      const instead = game.weapons.rocket
        ? 'It has a rocket jump of its own, which the article on weapon jumps explains'
        : 'What follows holds only in TF2';
      return { text: `The soldier’s rocket jump does not exist in ${game.name}. ${instead}.`, absent: true };
    }
    const armed = game.classes[String(settings['class'] ?? game.defaults['class'])]?.armed;
    const rise = riseOf(mine);
    const keys = 'straight down, press jump, duck and fire together, and keep duck held';
    const outcome =
      rise === undefined
        ? 'With this gravity, you will be a long time coming down'
        : `You rise about ${Math.round(rise)} units, and a shot behind you trades some of that for distance`;
    return { text: `${armed ? 'Look' : 'Change to the soldier, look'} ${keys}. ${outcome}.` };
  },
};

export default recipe;
