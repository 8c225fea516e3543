import { humanHops, meanTurnRate } from '../../figures/bunny-hopping/parts/hands-run.ts';
import { fastestTakeOff } from '../../figures/bunny-hopping/parts/jumps.ts';
import { source } from '../../movement/games/index.ts';
import { classOf, settingsOf } from '../../movement/settings.ts';
import { centimetresFor, type MyGame } from '../../my-game/my-game.ts';
import { frameAt } from '../../recording/recording.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import type { Advice, Recipe } from '../recipe.ts';

const [HOPS, RUN_UP_MSEC] = [3, 1500];

function runningSpeed({ game, msec, settings }: MyGame): number {
  const sim = game.start({ settings, world: [FLOOR], start: resting(game) });
  for (let time = 0; time < RUN_UP_MSEC; time += msec) sim.step({ msec, forward: game.keyMove });
  return sim.player.velocity.x;
}

/** How to work the jump key, as the start of a sentence. */
function jumping({ game, settings }: MyGame): Advice {
  const autoBhop: unknown = settingsOf(game, settings)['autoBhop'];
  if (autoBhop ?? game.jump.repeats) return { text: 'Keep jump held' };
  if (game.air.strafeKeys !== 'side')
    return { text: 'Let go of jump after each take-off and hold it again as you fall' };
  if (classOf(game, settings)?.airJump)
    return { text: 'Tap jump as you land (an early press or the wheel would set off your double jump)' };
  return { text: 'Flick the wheel just before each landing', console: ['bind mwheelup +jump'] };
}

const recipe: Recipe = {
  usual: source,
  advise(mine, mouse) {
    const { game, msec, settings, standsInFor } = mine;
    const limit = Math.round(fastestTakeOff(game, msec, settings));
    const caveat = standsInFor ? ` (${standsInFor} itself may differ)` : '';
    if (game.jump.boost && Number.isFinite(limit)) {
      return {
        text: `Hold W and flick the wheel just before each landing: the jump itself takes you to ${limit} u/s, and without a sprint no forward jump keeps more. To go faster, hop backwards${caveat}.`,
        console: ['bind mwheelup +jump'],
      };
    }
    const start = runningSpeed(mine);
    const recording = humanHops(
      game,
      msec,
      { settings, world: [FLOOR], start: resting(game, { speed: start }) },
      HOPS,
      1,
    );
    const { speed } = frameAt(recording, Infinity);
    if (speed < start + 1) {
      return {
        text: 'With these settings, one strafe in each hop gains no speed. A hop can only keep the speed that you have.',
        absent: true,
      };
    }
    const rate = 10 * Math.round(meanTurnRate(recording) / 10);
    const [left, right] =
      game.air.strafeKeys === 'side' ? ['let go of W and hold A', 'D'] : ['hold W and A', 'W and D'];
    const turn = `about ${rate}° a second (${centimetresFor(rate, mouse).toFixed(1)} cm of mouse mat a second)`;
    const strafe = `Run and jump, then ${left} while you turn left at ${turn}, and in the next hop hold ${right} and turn right.`;
    if (standsInFor === 'CS2') {
      return {
        text: `${strafe} Jump again just as you land, but expect other speeds than ours: CS2 has its own rules for landing, which we do not simulate.`,
      };
    }
    const { text: jump, ...rest } = jumping(mine);
    let outcome = `three perfect hops take you from ${Math.round(start)} to ${Math.round(speed)} u/s`;
    if (Number.isFinite(limit)) {
      const trims = game.jump.cap?.leaves === game.jump.cap?.above;
      outcome = trims
        ? `expect no jump to keep more than ${limit} u/s`
        : `ease off before you reach ${limit} u/s, where a jump is cut hard`;
    }
    return {
      text: `${strafe} ${jump}, and ${outcome}${caveat}.`,
      ...rest,
    };
  },
};

export default recipe;
