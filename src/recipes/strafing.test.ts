import '../movement/games/load-all.ts';
import { expect, test } from 'vitest';
import { hl2, source, vq3 } from '../movement/games/index.ts';
import { stock, USUAL_MOUSE } from '../my-game/my-game.ts';
import { CS2, PRESETS } from '../my-game/presets.ts';
import recipe from './articles/strafing.ts';

const adviceFor = (mine) => recipe.advise(mine, USUAL_MOUSE);

test('a CS2 player gets CS:GO’s slow turn, as a rough guide', () => {
  expect(adviceFor(CS2.mine).text).toMatch(/140° a second, or 6.7 cm.*from 250 to 294.*gains less.*rough guide to CS2/);
});

test('a bhop server starts at an easy pace, and VQ3 keeps W held', () => {
  expect(adviceFor(stock(source)).text).toMatch(/about 180° a second.*gains more/);
  expect(adviceFor(stock(vq3)).text).toContain('as well as W');
});

test('a Half-Life 2 player starts from the speed that the jump itself gives', () => {
  expect(adviceFor(stock(hl2)).text).toMatch(/from 285 to 3\d\d/);
});

test('every preset gains, and a server without air acceleration is told that it cannot', () => {
  expect(PRESETS.filter(({ mine }) => adviceFor(mine).absent)).toEqual([]);
  expect(adviceFor({ ...stock(source), settings: { airAccelerate: 0 } }).absent).toBe(true);
});
