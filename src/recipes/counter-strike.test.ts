import { expect, test } from 'vitest';
import { csgo, GAMES } from '../movement/games/index.ts';
import { stock } from '../my-game/my-game.ts';
import recipe from './articles/counter-strike.ts';

const mouse = { sensitivity: 1.25, dpi: 800 };

test('CS:GO gets the time for a counter-strafe and the best turn', () => {
  expect(recipe.advise(stock(csgo), mouse).text).toMatch(/250 u\/s.* 130 ms.* 140° a second, or 16 cm/);
  expect(recipe.advise({ ...stock(csgo), msec: 7.8125 }, mouse).text).toContain('170° a second');
});

test('a player of CS2 is told that the turn is only a rough guide', () => {
  expect(recipe.advise({ ...stock(csgo), standsInFor: 'CS2' }, mouse).text).toContain('rough guide to CS2');
});

test.each(GAMES.filter((game) => game !== csgo))('$name gets its own stop, and none of CS:GO’s limits', (game) => {
  expect(recipe.advise(stock(game), mouse).text).toMatch(/run of \d{3} u\/s.* \d+ ms.*CS:GO’s own/);
});

test('settings that allow no run get no numbers', () => {
  expect(recipe.advise({ ...stock(csgo), settings: { accelerate: 0 } }, mouse).text).not.toMatch(/\d/);
});
