import { greatest } from 'd3-array';
import type { Keys } from '../../movement/facts.ts';
import { cs16 } from '../../movement/games/index.ts';
import { centimetresFor, type MyGame } from '../../my-game/my-game.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { headingOf, wrapAngle } from '../../techniques/hands.ts';
import { bestStrafer, circling } from '../../techniques/strafe.ts';
import type { Recipe } from '../recipe.ts';

const [RUN_UP_MSEC, TURN_MSEC] = [1500, 500];

interface Turn {
  keys: Keys;
  from: number;
  to: number;
  /** The rate of turn, in degrees a second. */
  rate: number;
}

/** A straight run, and then half a second of the best turn with these keys. */
function bestTurn({ game, msec, settings }: MyGame, keys: Keys): Turn {
  const sim = game.start({ settings, world: [FLOOR], start: resting(game) });
  const { velocity } = sim.player;
  for (let time = 0; time < RUN_UP_MSEC; time += msec) sim.step({ msec, forward: game.keyMove });
  const from = velocity.x;
  const pilot = bestStrafer({ game, msec, keys }, circling());
  let [time, turned] = [0, 0];
  for (; time < TURN_MSEC; time += msec) {
    const heading = headingOf(sim);
    sim.step(pilot(sim));
    turned += wrapAngle(headingOf(sim) - heading);
  }
  return {
    keys,
    from: Math.round(from),
    to: Math.round(Math.hypot(velocity.x, velocity.y)),
    rate: (1000 * turned) / time,
  };
}

const recipe: Recipe = {
  usual: cs16,
  advise(mine, mouse) {
    const { game, standsInFor } = mine;
    const instead = 'Run straight, jump, and gain your speed by strafing in the air.';
    if (game.ground.clamped) {
      const probably = standsInFor ? `, and probably none in ${standsInFor}` : '';
      return {
        text: `There is no prestrafe in ${game.name}${probably}, unless a server’s plugin adds one: the ground never lets you pass your top speed. ${instead}`,
        absent: true,
      };
    }
    // Two keys are easier to aim, so they win unless one key is clearly faster.
    const turns = [bestTurn(mine, 'diagonal'), bestTurn(mine, 'forward')];
    const { keys, from, to, rate } = greatest(turns, (turn) => turn.to * (turn.keys === 'diagonal' ? 1.02 : 1)) as Turn;
    if (to <= from)
      return { text: `With these settings, a turn on the ground gains nothing. ${instead}`, absent: true };
    const rounded = 10 * Math.round(rate / 10);
    const turn = `about ${rounded}° a second (${centimetresFor(rounded, mouse).toFixed(1)} cm of mouse mat a second)`;
    return {
      text: `Run up to speed, then hold ${keys === 'diagonal' ? 'W and A' : 'W alone'} and turn smoothly left at ${turn}. Jump while you are still turning: half a second of it can take you from ${from} to ${to} u/s${standsInFor ? ` (${standsInFor} itself may differ)` : ''}.`,
    };
  },
};

export default recipe;
