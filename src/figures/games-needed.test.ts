import { expect, test, vi } from 'vitest';
import { GAMES } from '../movement/games/index.ts';
import { FIGURES } from './catalogue.ts';
import { evaluate, pictureOf, runSweep } from './evaluate.tsx';
import { gamesNeeded, gamesSwept } from './games-needed.ts';
import { indexEntry, singleExtremes } from './index-entry.ts';
import { settingsOf } from './state.ts';
import { tableOf } from './table.ts';

test('every figure can be imported before any mechanics have loaded', async () => {
  vi.resetModules();
  await Promise.all(Object.values(import.meta.glob('./*/*.tsx')).map((load) => load()));
  const { GAMES: fresh } = await import('../movement/games/index.ts');
  expect(fresh.filter(({ mechanics }) => mechanics.module)).toEqual([]);
  vi.resetModules();
  await import('../movement/games/load-all.ts');
});

test.each(FIGURES)('$id runs no game that it has not named', (figure) => {
  const modules = new Map(GAMES.map(({ mechanics }) => [mechanics, mechanics.module]));
  const choices = singleExtremes(indexEntry(figure)).filter((tweak) => typeof Object.values(tweak)[0] === 'string');
  function loadOnly(games) {
    const needed = games.map(({ mechanics }) => mechanics);
    for (const [mechanics, module] of modules) mechanics.module = needed.includes(mechanics) ? module : undefined;
  }
  try {
    loadOnly(gamesSwept(figure, settingsOf(figure.params)));
    const swept = runSweep(figure, settingsOf(figure.params));
    for (const tweaks of [{}, ...choices]) {
      const settings = settingsOf(figure.params, tweaks);
      loadOnly(gamesNeeded(figure, settings));
      const evaluation = evaluate(figure, settings, swept);
      expect(() => [pictureOf(evaluation, 'wide'), tableOf(evaluation)]).not.toThrow();
    }
  } finally {
    for (const [mechanics, module] of modules) mechanics.module = module;
  }
});
