import { expect, test } from 'vitest';
import { indexer } from './gif-colours.ts';

test('a pixel keeps its colour whatever comes before it in the picture', () => {
  const grey = (level) => [level, level, level, 255];
  const indicesOf = indexer([grey(200).slice(0, 3), grey(203).slice(0, 3)]);
  const after = (level) => [...indicesOf(new Uint8ClampedArray([...grey(level), ...grey(203)]))];
  expect([after(200), after(0), after(203)]).toEqual([
    [0, 1],
    [0, 1],
    [1, 1],
  ]);
});
