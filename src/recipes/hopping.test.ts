import '../movement/games/load-all.ts';
import { expect, test } from 'vitest';
import { cs16, csgo, halfLife, hl2, source, tf2, vq3, washoi } from '../movement/games/index.ts';
import { stock, USUAL_MOUSE } from '../my-game/my-game.ts';
import { CS2 } from '../my-game/presets.ts';
import hopping from './articles/bunny-hopping.ts';
import running from './articles/running.ts';

const advice = (recipe, game, settings = {}) => recipe.advise({ ...stock(game), settings }, USUAL_MOUSE);

test('the jump key is held only where that hops', () => {
  for (const game of [source, washoi]) expect(advice(hopping, game).text).toContain('Keep jump held');
  expect(advice(hopping, vq3).text).toContain('Let go of jump');
  expect(advice(hopping, source, { autoBhop: false }).console).toEqual(['bind mwheelup +jump']);
});

test('the cap is that of the reader’s server and class', () => {
  expect(advice(hopping, halfLife).text).toContain('ease off before you reach 544');
  expect(advice(hopping, halfLife, { bhopCap: false }).text).toContain('three perfect hops');
  expect(advice(hopping, tf2, { class: 'scout' }).text).toContain('more than 480');
  expect(advice(hopping, hl2).text).toMatch(/Hold W.* 285 u\/s.*hop backwards/);
});

test('a scout is kept off the wheel, which would set off the double jump', () => {
  expect(advice(hopping, tf2, { class: 'scout' })).toEqual({ text: expect.stringContaining('double jump') });
  expect(advice(hopping, tf2).console).toEqual(['bind mwheelup +jump']);
});

test('a CS2 player is promised no speed for a hop', () => {
  expect(hopping.advise(CS2.mine, USUAL_MOUSE).text).not.toContain('u/s');
});

test('a prestrafe is advised only where it exists, with the keys that gain', () => {
  for (const game of [csgo, tf2]) expect(advice(running, game).absent).toBe(true);
  expect(advice(running, cs16).text).toMatch(/W and A.*from 250 to 27\d/);
  expect(advice(running, washoi).text).toContain('W alone');
});
