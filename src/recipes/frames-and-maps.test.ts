import '../movement/games/load-all.ts';
import { expect, test } from 'vitest';
import { csgo, halfLife, hl2, source, tf2, vq3, washoi } from '../movement/games/index.ts';
import { stock, USUAL_MOUSE } from '../my-game/my-game.ts';
import mapMechanics from './articles/map-mechanics.ts';
import oneFrame from './articles/one-frame.ts';
import parkour from './articles/parkour.ts';

const advice = (recipe, game, changes = {}) => recipe.advise({ ...stock(game), ...changes }, USUAL_MOUSE);

test('only a game that moves on the player’s own frames is told to cap them', () => {
  expect(advice(oneFrame, halfLife, { msec: 4 }).console).toEqual(['fps_max 250']);
  expect(advice(oneFrame, vq3).console).toEqual(['com_maxfps 125']);
  expect(advice(oneFrame, tf2).console).toEqual([]);
  expect(advice(oneFrame, csgo).text).toMatch(/15\.6\d* ms.* keep 98% .* only 50%/);
});

test('the map’s advice is for what the game has', () => {
  expect(advice(mapMechanics, halfLife).text).toContain('400 u/s, against 200');
  expect(advice(mapMechanics, vq3).text).toContain('out at 400 u/s');
  expect(advice(mapMechanics, washoi).text).toContain('climb at 168 u/s');
  for (const game of [source, csgo, hl2, tf2]) expect(advice(mapMechanics, game).absent).toBe(true);
});

test('parkour is Washoi’s alone', () => {
  expect(advice(parkour, washoi).text).toContain('from 400 to 533 u/s');
  expect(advice(parkour, csgo, { standsInFor: 'CS2' })).toMatchObject({
    text: expect.stringContaining('will not work in CS2'),
    absent: true,
  });
});
