import { fixed } from '../../drawing/format.ts';
import { washoi } from '../../movement/games/index.ts';
import type { MyGame } from '../../my-game/my-game.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import type { Recipe } from '../recipe.ts';

/** Long enough to reach a full run from rest. */
const RUN_UP_MSEC = 2000;

/** The speeds just before and just after pressing duck at a full run. */
function duckAtRun({ game, msec, settings }: MyGame): [before: number, after: number] {
  const sim = game.start({ settings, world: [FLOOR], start: resting(game) });
  const running = { msec, forward: game.keyMove };
  for (let time = 0; time < RUN_UP_MSEC; time += msec) sim.step(running);
  const before = sim.player.velocity.x;
  sim.step({ ...running, duck: true });
  return [before, sim.player.velocity.x];
}

const WALL_JUMP = 'For a wall jump, press jump afresh just before you touch the wall';

const recipe: Recipe = {
  usual: washoi,
  advise(mine) {
    const { game, standsInFor } = mine;
    if (!game.columns.includes('sliding')) {
      const keys = game.duck.airLift > 0 ? 'jump and hold duck, which lifts your feet' : 'jump and leave duck alone';
      return {
        text: `The wall jump, ledge grab and crouchslide on this page are Washoi’s, and will not work in ${standsInFor ?? game.name}. To get onto a high ledge in ${game.name}, ${keys}.`,
        absent: true,
      };
    }
    const [before, after] = duckAtRun(mine);
    const slide =
      after > before + 1
        ? `Run with W alone, then hold duck: the slide takes you from ${fixed(before)} to ${fixed(after)} u/s, and you can jump out of it.`
        : `With these settings, ducking at a run of ${fixed(before)} u/s starts no slide.`;
    return { text: `${slide} ${WALL_JUMP}, look where you want to go, and let go after a moment.` };
  },
};

export default recipe;
