import { vq3 } from '../../movement/games/index.ts';
import type { MyGame } from '../../my-game/my-game.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import type { Recipe } from '../recipe.ts';

const STRAIGHT_DOWN = 89;
/** Frames of any whole length meet a stock server's ticks in a pattern that repeats within this many. */
const TIMINGS = vq3.defaults.serverMsec;
const LONGEST_MSEC = 20_000;

/** How high jumping and firing together lifts the player, after standing for `wait` frames. */
function heightAfter({ game, msec, settings }: MyGame, wait: number): number {
  const sim = game.start({ settings, world: [FLOOR], start: resting(game) });
  const { origin, velocity } = sim.player;
  const idle = { msec, pitch: STRAIGHT_DOWN };
  for (let frame = 0; frame < wait; frame++) sim.step(idle);
  const floor = origin.z;
  sim.step({ ...idle, jump: true, fire: 'rocket' });
  for (let time = 0; velocity.z > 0 && time < LONGEST_MSEC; time += msec) sim.step(idle);
  return Math.round(origin.z - floor);
}

const recipe: Recipe = {
  usual: vq3,
  advise(mine) {
    const { game, standsInFor } = mine;
    if (game.classes) {
      return {
        text: 'This article is about Quake III’s weapons, and TF2’s rockets follow other rules. Read the article on rocket jumping instead, which is linked below.',
        absent: true,
      };
    }
    if (!game.weapons.rocket) {
      return {
        text: 'This article is about Quake III’s weapons, and we simulate none in your game. To get higher without one, jump and then duck.',
        absent: true,
      };
    }
    const heights = Array.from({ length: TIMINGS }, (_, wait) => heightAfter(mine, wait + 1));
    const [least, most] = [Math.min(...heights), Math.max(...heights)];
    const rise =
      least === most
        ? `${most} units`
        : `${least} to ${most} units, depending on when the server next moves the rocket`;
    const where =
      game.air.sideStrafe || standsInFor
        ? ' (with Quake III’s own rocket, which we have not checked in your game)'
        : '';
    return {
      text: `Take the rocket launcher, look straight down, and press jump and fire together. You rise ${rise}${where}.`,
    };
  },
};

export default recipe;
