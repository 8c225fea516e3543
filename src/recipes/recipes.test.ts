import '../movement/games/load-all.ts';
import { readdirSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { GAMES } from '../movement/games/index.ts';
import { stock, USUAL_MOUSE } from '../my-game/my-game.ts';
import { PRESETS } from '../my-game/presets.ts';
import { loadRecipe } from './load.ts';

const articles = readdirSync('content/articles').map((file) => file.replace('.mdx', ''));
const recipes = await Promise.all(articles.map(async (article) => ({ article, recipe: await loadRecipe(article) })));

/** A pasted config can hold any of these. */
const ODD_SERVERS = [{ gravity: 100 }, { gravity: 2000, maxSpeed: 100 }, { friction: 0 }, { airAccelerate: 0 }];

const choices = [
  ...PRESETS.map(({ mine }) => mine),
  ...GAMES.flatMap((game) => game.frame.commonMsec.map((msec) => ({ ...stock(game), msec }))),
  ...GAMES.flatMap((game) =>
    ODD_SERVERS.filter((settings) => Object.keys(settings).every((name) => game.settingFacts[name]?.console)).map(
      (settings) => ({ ...stock(game), settings }),
    ),
  ),
];

afterEach(() => vi.restoreAllMocks());

describe.each(recipes)('the recipe of $article', ({ recipe }) => {
  it.skipIf(!recipe)('gives two whole sentences for every choice, and runs only the chosen game', () => {
    const starts = GAMES.map((game) => ({ game, start: vi.spyOn(game, 'start') }));
    for (const mine of choices) {
      vi.clearAllMocks();
      const { text = '', console = [] } = recipe?.advise(mine, USUAL_MOUSE) ?? {};
      const where = `${mine.name}, ${mine.msec} ms, ${JSON.stringify(mine.settings)}: ${text}`;
      expect(text.match(/[.!?][”)]?(?=\s|$)/g), where).toHaveLength(2);
      expect([text, ...console].join(' '), where).not.toMatch(/NaN|Infinity|∞|undefined|null|\[object/);
      const others = starts.filter(({ game, start }) => game !== mine.game && start.mock.calls.length > 0);
      expect(
        others.map(({ game }) => game.id),
        where,
      ).toEqual([]);
    }
  });
});
