import { expect, test } from 'vitest';
import { race } from '../../figures/bunny-hopping/parts/race-run.ts';
import { FIGURES, findFigure } from '../../figures/catalogue.ts';
import { evaluate } from '../../figures/evaluate.tsx';
import { settingsOf } from '../../figures/state.ts';
import { GAMES } from '../../movement/games/index.ts';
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

test('games that run at different rates each have their own named', () => {
  const figure = findFigure('bhop-race');
  const { outcome, ...evaluation } = evaluate(figure, settingsOf(figure.params));
  const compared = GAMES.map((game) => race(game, true));
  const together = { ...evaluation, figure: { ...figure, games: GAMES }, outcome: { ...outcome, compared } };
  expect(conditionsOf(together)).toMatch(
    /100 fps in Half-Life and CS 1.6, 100 tick in Source bhop server, 64 tick in CS:GO, 125 fps in VQ3 and CPM$/,
  );
});

test('a rate is named as it would be typed', () => {
  expect(conditions('frame-steps', { msec: 16 })).toMatch(/ · 62 fps$/);
  expect(conditions('frame-steps', { msec: 6 })).toMatch(/ · 166 fps$/);
});

function recordingsIn(value, depth = 4) {
  if (!value || typeof value !== 'object' || depth < 0) return [];
  return value.run && value.frames ? [value] : Object.values(value).flatMap((part) => recordingsIn(part, depth - 1));
}

test.each(FIGURES.filter(({ games }) => games?.length > 1))(
  '$id does not lend one game’s rate to another',
  (figure) => {
    const { outcome } = evaluate(figure, settingsOf(figure.params));
    const lengths = new Set(recordingsIn(outcome).map(({ run }) => run.commands[0].msec));
    expect(lengths.size > 1).toBe('compared' in outcome);
  },
);
