import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { GAMES } from '../movement/games/index.ts';
import { readValue } from '../viewer/links/read-value.ts';
import { frameLength } from './common-params.ts';
import { fpsOf } from './frame-rate.ts';
import { isWhole } from './state.ts';

test('rates have the names that players know', () => {
  expect([3, 6, 8, 10, 12, 16].map((msec) => fpsOf(msec))).toEqual(['333', '166', '125', '100', '83', '62']);
  expect([7.8125, 15, 1000 / 66, 15.625].map((msec) => fpsOf(msec, false))).toEqual(['128', '66.667', '66', '64']);
});

test.each(GAMES)('in $name, typing the rate beside a frame length gives that length back', (game) => {
  const param = frameLength();
  const whole = isWhole(param, game);
  for (const msec of range(1000, 100_001, whole ? 1000 : 125).map((micro) => micro / 1000)) {
    expect(readValue(param, param.note(msec, whole), game)).toEqual({ setting: msec });
  }
});
