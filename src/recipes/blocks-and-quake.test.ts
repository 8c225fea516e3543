import '../movement/games/load-all.ts';
import { expect, test } from 'vitest';
import cgaz from '../figures/strafe-jumping/cgaz.tsx';
import { resultsOf } from '../figures/testing.ts';
import rocketJump from '../figures/weapon-jumps/rocket-jump.tsx';
import { cs16, csgo, tf2, vq3 } from '../movement/games/index.ts';
import { stock, USUAL_MOUSE } from '../my-game/my-game.ts';
import { CS2 } from '../my-game/presets.ts';
import countjump from './articles/countjump.ts';
import strafeJumping from './articles/strafe-jumping.ts';
import weaponJumps from './articles/weapon-jumps.ts';

const advice = (recipe, game) => recipe.advise(stock(game), USUAL_MOUSE);

test('only a game with a ducktap is told to countjump', () => {
  expect(advice(countjump, cs16).text).toContain('scroll duck 210 ms before the edge');
  expect(advice(countjump, csgo).text).toMatch(/no countjump.*run straight/);
  expect(countjump.advise(CS2.mine, USUAL_MOUSE).text).toContain('only a rough guide to CS2');
});

test('the strafe jumper aims just past the CGaz bar’s best angle, and only in a game that strafes so', () => {
  expect(advice(strafeJumping, vq3).text).toContain(
    `${Math.ceil(resultsOf(cgaz).bestLook)}° left of your course at 600`,
  );
  expect(advice(strafeJumping, csgo).absent).toBe(true);
});

test('the rocket jump’s heights are the figure’s, and TF2 is sent to its own article', () => {
  const [least, most] = [6, 0].map((wait) => Math.round(resultsOf(rocketJump, { wait }).height));
  expect(advice(weaponJumps, vq3).text).toContain(`${least} to ${most} units`);
  expect(advice(weaponJumps, tf2)).toMatchObject({ absent: true, text: expect.stringContaining('rocket jumping') });
});
