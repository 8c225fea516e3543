import { cs16 } from '../../movement/games/index.ts';
import type { Command } from '../../movement/run.ts';
import { settingsOf } from '../../movement/settings.ts';
import { centimetresFor, type MyGame } from '../../my-game/my-game.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { bestSteadyRate } from '../../techniques/steady-jump.ts';
import type { Recipe } from '../recipe.ts';

const STRAFES = 6;
/** A strafe of more degrees than this gains a little more speed, and loses more than that on its detour. */
const WIDEST_SWEEP = 40;
const LONGEST_MSEC = 3000;

/** How long the flight lasts that one frame of this button starts, in milliseconds. */
function flightAfter({ game, msec, settings }: MyGame, button: Pick<Command, 'jump' | 'duck'>): number {
  const sim = game.start({ settings, world: [FLOOR], start: resting(game) });
  sim.step({ msec, ...button });
  let time = 0;
  do {
    sim.step({ msec });
    time += msec;
  } while (!sim.player.onGround && time < LONGEST_MSEC);
  return time;
}

const recipe: Recipe = {
  usual: cs16,
  advise(mine, mouse) {
    const { game, msec, settings, standsInFor } = mine;
    if (game.air.strafeKeys === 'diagonal') {
      return {
        text: 'Your game has no countjump. To clear a wide gap, start with a circle jump: hold W and A, swing the mouse left and jump out of the turn.',
        absent: true,
      };
    }
    const speed = settingsOf(game, settings).maxSpeed;
    const strafeSeconds = flightAfter(mine, { jump: true }) / 1000 / STRAFES;
    const degrees = Math.min(WIDEST_SWEEP, bestSteadyRate({ game, msec, settings, speed }) * strafeSeconds);
    const sweep = `about ${Math.round(degrees)}°, or ${centimetresFor(degrees, mouse).toFixed(1)} cm of mouse mat`;
    const strafes = `let go of W and strafe ${STRAFES} times, each a press of D or A with a sweep that way of ${sweep}`;
    if (!game.duck.tapLifts || standsInFor) {
      const plugin = game.jump.tires ? ' (in a curve, if a KZ plugin gives you a prestrafe)' : '';
      const runUp = game.ground.clamped || game.jump.boost ? `run straight at the edge${plugin}` : 'run up in a curve';
      const caveat = standsInFor ? ` (only a rough guide to ${standsInFor})` : '';
      const lack = standsInFor ? `We have no countjump for ${standsInFor}` : 'Your game has no countjump';
      return { text: `${lack}, so make a longjump: ${runUp}. Jump, ${strafes}${caveat}.` };
    }
    const tap = 10 * Math.round(flightAfter(mine, { duck: true }) / 10);
    return {
      text: `Run up in a curve, jump at the edge, ${strafes}. For a countjump, scroll duck ${tap} ms before the edge, keep turning with A alone, and scroll jump as you touch down.`,
      console: [`fps_max ${Math.floor(1000 / msec)}`, 'bind mwheeldown +duck', 'bind mwheelup +jump'],
    };
  },
};

export default recipe;
