import { describe, expect, test } from 'vitest';
import { findFigure } from '../../figures/catalogue.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { evaluateAt } from '../evaluations.ts';
import { cellAt, THRESHOLDS } from './thresholds.ts';

describe.each([halfLife, cs16])('in $id', (game) => {
  const results = (id, tweaks) => evaluateAt(findFigure(id), { game: game.id, ...tweaks }).outcome.results;

  test.each([20, 10, 4])('the fastest hop with %i ms frames is the cap, less its share of gravity', (msec) => {
    const exact = Math.sqrt((game.capThreshold * game.defaults.maxSpeed) ** 2 - (0.4 * msec) ** 2);
    expect(THRESHOLDS.cap.measure(game, msec)).toBeCloseTo(Math.floor(exact * 100) / 100, 6);
  });

  test.each([20, 10])('the longest ducktap with %i ms frames lifts in the figure, and one more does not', (msec) => {
    const hold = THRESHOLDS.ducktap.measure(game, msec);
    expect(results('ducktap', { msec, hold }).airFrames).toBeGreaterThan(0);
    expect(results('ducktap', { msec, hold: hold + 1 }).airFrames).toBe(0);
  });

  test('the lowest fall that hurts is the one that its figure finds', () => {
    expect(THRESHOLDS.fall.measure(game, 10)).toBe(results('fall-damage').hurtsFrom);
  });
});

test('a number links to its figure at that game, rate and value', () => {
  expect(cellAt(THRESHOLDS.ducktap, cs16, 20)).toEqual({
    text: '20',
    href: '/ducking/?ducktap.game=cs16&ducktap.hold=20&ducktap.msec=20#ducktap',
  });
});

test('a number that its figure cannot show has no link', () => {
  expect(cellAt(THRESHOLDS.cap, cs16, 200)).toEqual({ text: '299.33' });
});
