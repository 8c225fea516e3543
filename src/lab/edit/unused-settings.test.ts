import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAMES, replay } from '../../movement/index.ts';
import { anyRun } from '../../movement/testing/arbitraries.ts';
import { isUnused } from './unused-settings.ts';

test.each(GAMES)('what the lab hides in $name changes no frame', (game) => {
  const property = fc.property(anyRun(game), (run) => {
    const altered = (values) =>
      Object.fromEntries(
        Object.entries(values)
          .filter(
            ([name]) =>
              isUnused(run, name) ||
              (name === 'use' && !game.buttons.includes(name)) ||
              (name === 'up' && game.ignoresUp),
          )
          .map(([name, value]) => [name, typeof value === 'boolean' ? !value : value + 77]),
      );
    const settings = { ...run.settings, ...altered({ ...game.defaults, ...run.settings }) };
    const commands = run.commands.map((command) => ({ ...command, ...altered({ use: false, up: 0, ...command }) }));
    expect(
      Buffer.from(replay(game, { ...run, settings, commands }).data.buffer).equals(
        Buffer.from(replay(game, run).data.buffer),
      ),
    ).toBe(true);
  });
  fc.assert(property, { seed: 12, numRuns: 20 });
});
