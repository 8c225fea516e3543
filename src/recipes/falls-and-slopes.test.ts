import '../movement/games/load-all.ts';
import { expect, test } from 'vitest';
import { csgo, halfLife, source, tf2, vq3 } from '../movement/games/index.ts';
import { stock, USUAL_MOUSE } from '../my-game/my-game.ts';
import falling from './articles/falling.ts';
import slopes from './articles/slopes.ts';
import stairs from './articles/stairs.ts';

const advice = (recipe, game, changes = {}) => recipe.advise({ ...stock(game), ...changes }, USUAL_MOUSE);

test('the free drop follows the game and its gravity', () => {
  expect(advice(falling, halfLife).text).toContain('up to 215 units');
  expect(advice(falling, csgo).text).toContain('up to about 217 units');
  expect(advice(falling, halfLife, { settings: { gravity: 400 } }).text).toMatch(/up to 42\d units/);
});

test('a CS2 player is given no jumpbug and no key that does two things', () => {
  const { console, absent } = advice(falling, csgo, { standsInFor: 'CS2' });
  expect([console, absent]).toEqual([undefined, true]);
});

test('a surfer is told to dive only as far as the settings let them climb back', () => {
  expect(advice(slopes, source).text).toContain('Look 18° down');
  expect(advice(slopes, tf2).text).not.toContain('Look 18° down');
  expect(advice(slopes, tf2).console).toEqual(['sv_airaccelerate 150']);
});

test('without a ducktap, the advice for stairs depends on whether a riser stops a flight', () => {
  expect(advice(stairs, halfLife).text).toContain('one step at 200 u/s');
  expect(advice(stairs, csgo).text).toContain('land before the stairs');
  expect(advice(stairs, vq3).text).toContain('takes low steps in mid-air');
});
