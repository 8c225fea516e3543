import { expect, test } from 'vitest';
import { source, vq3 } from '../movement/games/index.ts';
import { frameLength } from './common-params.ts';
import { defineFigure } from './define.ts';
import { settingsOf } from './state.ts';

const figureOf = (games) => defineFigure({ title: 'A hop', params: { msec: frameLength() }, games });

test('with no game switch, a parameter follows the first game on show', () => {
  const { params } = figureOf([vq3, source]);
  expect(settingsOf(params)).toEqual({ msec: 8 });
  expect(settingsOf(params, { msec: 7.6 })).toEqual({ msec: 8 });
  expect(settingsOf(figureOf([source, vq3]).params, { msec: 7.6 })).toEqual({ msec: 7.6 });
});

test('a figure that names no game is told so', () => {
  expect(() => figureOf()).toThrow('"A hop" needs a game switch or a list of games.');
});
