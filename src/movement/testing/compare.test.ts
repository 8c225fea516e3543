import { expect, it } from 'vitest';
import { compare } from './compare.ts';

const expected = {
  columns: ['x', 'vx', 'onGround'],
  rows: [
    [0, 0, 1],
    [0, 0, 1],
  ],
};
const against = (...data) => compare(expected, { data: Float64Array.from(data) });

it('accepts errors up to the bounds, and reports the worst of each kind', () => {
  expect(against(0.02, 0.01, 1, -0.01, -0.05, 1)).toEqual({
    mismatches: [],
    worst: { position: 0.02, measure: 0.05, flag: 0 },
  });
});

it('names the first column out of bounds, once for each frame', () => {
  expect(against(0.021, 0.051, 1, 0, 0, 0).mismatches).toEqual([
    { row: 0, column: 'x', actual: 0.021, recorded: 0 },
    { row: 1, column: 'onGround', actual: 0, recorded: 1 },
  ]);
});

it('counts NaN and a missing frame as mismatches', () => {
  expect(against(0, Number.NaN, 1).mismatches.map(({ column }) => column)).toEqual(['vx', 'x']);
});
