import '../movement/games/load-all.ts';
import { expect, test } from 'vitest';
import { halfLife, hl2, tf2, vq3 } from '../movement/games/index.ts';
import { stock, USUAL_MOUSE } from '../my-game/my-game.ts';
import { CS2, PRESETS } from '../my-game/presets.ts';
import ducking from './articles/ducking.ts';
import jumping from './articles/jumping.ts';

test('only a reader whose game has the ducktap is told to put duck on the wheel', () => {
  for (const { mine } of PRESETS) {
    const { text, absent = false } = ducking.advise(mine, USUAL_MOUSE);
    const taps = ['half-life', 'cs16'].includes(mine.game.id);
    expect([text.includes('wheel'), absent], mine.name).toEqual([taps, !taps]);
  }
  expect(ducking.advise(stock(halfLife), USUAL_MOUSE).text).toContain('0.21 s');
  expect(ducking.advise(CS2.mine, USUAL_MOUSE).text).toContain('makes the next duck slower');
});

test.each([
  [stock(halfLife), /jump and then press duck.* 63 units, against 45 /],
  [CS2.mine, /together.* 66 units, against 54.7 .*CS2/],
  [stock(tf2), /together.* 72.2 units, against 50 /],
  [stock(hl2), /57.3 units, against 56.1 when the jump tucks/],
  [stock(vq3), /leave duck alone.* 48.5 units at 125 fps/],
])('the jump’s recipe %# gives that game’s keys and heights', (mine, advice) => {
  expect(jumping.advise(mine, USUAL_MOUSE).text).toMatch(advice);
});
