import { greatest, range } from 'd3-array';
import { vq3 } from '../../movement/games/index.ts';
import { centimetresFor, type MyGame } from '../../my-game/my-game.ts';
import { circleJumper } from '../../techniques/circle-jump.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { KEY_ANGLES } from '../../techniques/hands.ts';
import { bestAngle, nextPush } from '../../techniques/push.ts';
import type { Recipe } from '../recipe.ts';

const RUN_UP_MSEC = 500;

/** The speed at the end of a circle jump's run-up, with the mouse turning at `rate` degrees a second. */
function takeOffSpeed({ game, msec, settings }: MyGame, rate: number): number {
  const sim = game.start({ settings, world: [FLOOR], start: resting(game) });
  const groundFrames = Math.round(RUN_UP_MSEC / msec);
  const pilot = circleJumper({ game, msec, keys: 'diagonal' }, { groundFrames, rate });
  for (let frame = 0; frame < groundFrames; frame++) sim.step(pilot(sim));
  return Math.hypot(sim.player.velocity.x, sim.player.velocity.y);
}

/** How far to the left of the velocity to look, in the air with W and A held. */
function bestLook({ game, msec, settings }: MyGame, speed: number): number {
  const sim = game.start({ settings, world: [FLOOR], start: resting(game, { floor: 64, speed }) });
  return Math.ceil(bestAngle(nextPush({ game, msec, keys: 'diagonal' }, sim)) - KEY_ANGLES.diagonal);
}

const recipe: Recipe = {
  usual: vq3,
  advise(mine, mouse) {
    const { game, msec, standsInFor } = mine;
    if (game.air.strafeKeys !== 'diagonal') {
      return {
        text: 'This article’s keys and angles are Quake III’s, and do not suit your game. There, let go of W in the air, hold A and turn smoothly left, as the article on air strafing shows.',
        absent: true,
      };
    }
    const rate = greatest(range(100, 701, 20), (each) => takeOffSpeed(mine, each)) ?? 0;
    const swing = `about ${rate}° a second, or ${Math.round(centimetresFor(rate, mouse))} cm of mouse mat a second`;
    const aimAt = (speed: number): string => {
      const look = bestLook(mine, speed);
      return `${Math.abs(look)}° ${look < 0 ? 'right' : 'left'} of your course at ${speed} u/s`;
    };
    const caveat = standsInFor ? ` (Quake III’s figures, and only a rough guide to ${standsInFor})` : '';
    return {
      text: `Hold W and A, swing the mouse left at ${swing}, and jump after half a second. In the air, keep the keys down and drift slowly left, looking ${aimAt(600)} and ${aimAt(900)}${caveat}.`,
      console: game.frame.roundsVelocity && !standsInFor ? [`com_maxfps ${Math.floor(1000 / msec)}`] : [],
    };
  },
};

export default recipe;
