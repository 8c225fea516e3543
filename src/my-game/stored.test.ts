import { beforeEach, expect, test, vi } from 'vitest';
import { cs16 } from '../movement/games/index.ts';
import { stock } from './my-game.ts';
import { PRESETS } from './presets.ts';
import { enteredMouse, isKept, myGame, setMyGame, setMyMouse } from './stored.ts';

const items = new Map();

beforeEach(() => {
  items.clear();
  vi.stubGlobal('dispatchEvent', vi.fn());
  vi.stubGlobal('localStorage', { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
});

test('every preset comes back whole', () => {
  for (const { mine } of PRESETS) {
    setMyGame(mine);
    expect(myGame()).toEqual(mine);
  }
  setMyGame(undefined);
  expect(myGame()).toBeUndefined();
});

test.each(['', '{', 'null', '{"version":2,"game":"cs16"}', '{"version":1,"game":"doom"}'])(
  '%j is no choice',
  (text) => {
    items.set('my-game', text);
    expect(myGame()).toBeUndefined();
  },
);

test('damaged fields fall back to the game’s own', () => {
  items.set('my-game', '{"version":1,"game":"cs16","msec":7.5,"settings":{"friction":-1,"gravity":"low","x":1}}');
  expect(myGame()).toEqual(stock(cs16));
});

test('the playground’s earlier sensitivity carries over, and a wild value changes nothing', () => {
  items.set('playground', '{"version":1,"sensitivity":2}');
  setMyMouse({ dpi: 400, sensitivity: 0 });
  expect(enteredMouse()).toEqual({ sensitivity: 2, dpi: 400 });
});

test('with storage blocked, a choice lasts for the page', () => {
  vi.stubGlobal('localStorage', undefined);
  setMyGame(stock(cs16));
  expect([myGame(), isKept()]).toEqual([stock(cs16), false]);
});
