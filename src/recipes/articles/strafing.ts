import { source } from '../../movement/games/index.ts';
import { centimetresFor, type MyGame } from '../../my-game/my-game.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { holdKeys } from '../../techniques/hands.ts';
import { bestSteadyRate, flySteadily, steadySetup } from '../../techniques/steady-jump.ts';
import type { Advice, Recipe } from '../recipe.ts';

const [RUN_UP_MSEC, LONGEST_JUMP_MSEC] = [2000, 2000];
/** A beginner starts no faster than this, in degrees a second, since the best turn can curl a jump into a circle. */
const EASY_RATE = 180;

const NO_GAIN: Advice = {
  text: 'With these settings, strafing adds no speed to a running jump. The figures below show how it works elsewhere.',
  absent: true,
};

/** The speed at which a running jump leaves the ground. Half-Life 2's jump adds to the run while W is held. */
function takeOffSpeed({ game, msec, settings }: MyGame): number {
  const sim = game.start({ settings, world: [FLOOR], start: resting(game) });
  for (let time = 0; time < RUN_UP_MSEC; time += msec) sim.step({ msec, forward: game.keyMove });
  if (game.jump.boost) sim.step({ msec, forward: game.keyMove, jump: true });
  return sim.player.velocity.x;
}

/** Where a side key alone has no strong push, the first gain comes from holding two keys with the mouse still. */
function withTwoKeys({ game, msec, settings }: MyGame, speed: number): Advice {
  const sim = game.start(steadySetup({ game, msec, settings, speed }));
  const keys = holdKeys({ game, msec, keys: 'diagonal' }, 1, 0);
  sim.step({ ...keys, jump: true });
  for (let time = msec; !sim.player.onGround && time < LONGEST_JUMP_MSEC; time += msec) sim.step(keys);
  const landing = Math.hypot(sim.player.velocity.x, sim.player.velocity.y);
  if (landing < speed + 1) return NO_GAIN;
  return {
    text: `Run, jump, and hold A as well as W: with the mouse still, that takes you from ${Math.round(speed)} to ${Math.round(landing)} u/s. To gain more, ease the mouse to the left as you speed up.`,
  };
}

const recipe: Recipe = {
  usual: source,
  advise(mine, mouse) {
    const { game, msec, settings, standsInFor } = mine;
    const speed = takeOffSpeed(mine);
    if (!game.air.sideStrafe) return withTwoKeys(mine, speed);

    const jump = { game, msec, settings, speed };
    const landingAt = (rate: number): number => flySteadily(jump, rate, game.start(steadySetup(jump)));
    const best = bestSteadyRate(jump);
    const rate = Math.min(best, EASY_RATE);
    const landing = landingAt(rate);
    if (landing < speed + 1) return NO_GAIN;

    const cm = centimetresFor(rate, mouse);
    const turn = `about ${rate}° a second, or ${cm < 10 ? Number(cm.toPrecision(2)) : Math.round(cm)} cm of mouse mat a second`;
    const pace = best > rate ? `a faster turn gains more, up to ${best}° a second` : 'a faster turn gains less';
    const caveat = standsInFor ? ` (only a rough guide to ${standsInFor})` : '';
    const hasSpeedometer = game.air.deadstrafeGrip !== undefined;
    return {
      text: `Run, jump, let go of W, then hold A and turn left at ${turn}. One such jump takes you from ${Math.round(speed)} to ${Math.round(landing)} u/s, and ${pace}${caveat}.`,
      console: hasSpeedometer ? ['cl_showpos 1'] : [],
    };
  },
};

export default recipe;
