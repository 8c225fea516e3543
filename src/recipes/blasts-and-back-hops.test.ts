import { expect, test } from 'vitest';
import { csgo, hl2, tf2, vq3 } from '../movement/games/index.ts';
import { stock, USUAL_MOUSE } from '../my-game/my-game.ts';
import backHopping from './articles/back-hopping.ts';
import rocketJumping from './articles/rocket-jumping.ts';

const advice = (recipe, game, changes = {}) => recipe.advise({ ...stock(game), ...changes }, USUAL_MOUSE);

test('back hopping quotes the recorded speeds, and is absent where it gains nothing', () => {
  expect(advice(backHopping, hl2).text).toContain('from 352 to 781 u/s.');
  expect(advice(backHopping, hl2, { standsInFor: 'Portal' }).text).toContain('not checked whether Portal');
  expect(advice(backHopping, hl2, { settings: { boostCap: false } }).absent).toBe(true);
  expect(advice(backHopping, csgo).absent).toBe(true);
});

test('rocket jumping quotes the measured height, and sends other classes and games elsewhere', () => {
  expect(advice(rocketJumping, tf2).text).toMatch(/^Look .* 560 units/);
  expect(advice(rocketJumping, tf2, { settings: { class: 'scout' } }).text).toMatch(/^Change to the soldier.* 560/);
  expect(advice(rocketJumping, vq3).text).toContain('weapon jumps');
  expect(advice(rocketJumping, csgo).absent).toBe(true);
});
