import { expect, test } from 'vitest';
import { findFigure } from '../../figures/catalogue.ts';
import { evaluate } from '../../figures/evaluate.tsx';
import { settingsOf } from '../../figures/state.ts';
import { conditionsOf } from './conditions.ts';

function conditions(id, tweaks = {}) {
  const figure = findFigure(id);
  return conditionsOf(evaluate(figure, settingsOf(figure.params, tweaks)));
}

test('the frame rate is named even when it is the usual one', () => {
  expect(conditions('frame-steps')).toMatch(/^Half-Life · .* · 100 fps$/);
  expect(conditions('frame-steps', { msec: 4 })).toMatch(/ · 250 fps$/);
});

test('Source has a tick rate instead', () => {
  expect(conditions('wall-clip', { game: 'source' })).toMatch(/ · 100 tick$/);
});

test('a still diagram names no rate', () => {
  expect(conditions('ground-layer')).not.toMatch(/fps|tick/);
});
