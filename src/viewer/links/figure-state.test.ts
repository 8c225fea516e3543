import fc from 'fast-check';
import { expect, test } from 'vitest';
import ducktap from '../../figures/ducking/ducktap.tsx';
import jumpArc from '../../figures/jumping/jump-arc.tsx';
import { slider } from '../../figures/params.ts';
import { settingsOf } from '../../figures/state.ts';
import { readState, writeState } from './figure-state.ts';
import { fieldsOf, queryOf } from './query.ts';
import { noticesOfSwitch } from './read-value.ts';

const read = (search, prefix) => readState(ducktap, fieldsOf(search), prefix);

const DAMAGE = [
  (query) => query,
  (query) => query.replaceAll('&', '&amp;'),
  (query) => query.replaceAll('&', '&amp;amp;'),
  (query) => query.replaceAll('&', '&amp%3B'),
  (query) => query.replace(/[&.-]/g, '\\$&'),
  (query) => query.replace(/[&.-]/g, '%5C$&'),
  (query) => `?${encodeURIComponent(query.slice(1))}`,
  (query) => `${query}&fbclid=IwAR0_x`,
  (query) => `${query}?utm_source=forum`,
  ...['.', ').', '!?', '**', '%22', '%E2%80%9D', ']', '%20', '[/url]', ']the%20figure[/url]', '%E2%80%8B'].map(
    (tail) => (query) => query + tail,
  ),
];

test('any state survives a link, whatever a forum does to it', () => {
  const tweaks = fc.record({
    hold: fc.integer({ min: 1, max: 45 }),
    speed: fc.double({ min: 150, max: 350, noNaN: true }),
    game: fc.constantFrom('half-life', 'cs16'),
  });
  const property = fc.property(
    tweaks,
    fc.nat(80),
    fc.constantFrom(...DAMAGE),
    fc.constantFrom('', 'ducktap.'),
    (tweaks, frame, damage, prefix) => {
      const { state, notices } = read(damage(queryOf(writeState({ tweaks, frame }, prefix))), prefix);
      expect(settingsOf(ducktap.params, state.tweaks)).toEqual(settingsOf(ducktap.params, tweaks));
      expect([state.frame, notices]).toEqual([frame, []]);
    },
  );
  fc.assert(property, { seed: 36 });
});

test.each([
  ['?speed=9000', { speed: 1000 }, 'Run speed runs from 50 to 1000, not to 9000: showing 1000 u/s.'],
  ['?msec=250', { msec: 100 }, 'Frame length runs from 1 to 100, not to 250 (or write “250 fps”): showing 100 ms.'],
  ['?hold=6.4', { hold: 6 }, 'Duck held for takes whole numbers: showing 6 frames.'],
  ['?gravity=1,000', {}, 'Gravity takes a plain number such as 1200, not “1,000”: showing 800 u/s².'],
  ['?speed=&game=cs16', { game: 'cs16' }, 'Run speed takes a plain number such as 350, not “”: showing 250 u/s.'],
  ['?game=doom', {}, 'Game has no option “doom” here: showing Half-Life.'],
  ['?frame=end', {}, 'The frame is a number, not “end”: showing the usual one.'],
])('%s opens with the nearest allowed value and says so', (search, tweaks, notice) => {
  expect(read(search)).toMatchObject({ notices: [notice] });
  expect(read(search).state.tweaks).toEqual(tweaks);
});

test('values are read as people type them', () => {
  expect(read('?Speed=299,97&GAME=CS+1.6&gravity=+600').state.tweaks).toEqual({
    speed: 299.97,
    game: 'cs16',
    gravity: 600,
  });
});

test.each([
  ['?msec=250fps', 4],
  ['?msec=333+FPS', 3],
  ['?fps=125', 8],
  ['?fps=60', 16],
  ['?fps=125&msec=4', 4],
])('a frame rate stands for its length in whole milliseconds: %s', (search, msec) => {
  expect(read(search)).toMatchObject({ state: { tweaks: { msec } }, notices: [] });
});

test('in Source a tick keeps its fraction of a millisecond', () => {
  expect(readState(jumpArc, fieldsOf('?fps=64&game=source')).state.tweaks).toEqual({ game: 'source', msec: 15.625 });
});

test('a value that the next game does not allow is named', () => {
  expect(noticesOfSwitch(jumpArc.params, { game: 'vq3', msec: 15.625, gravity: 600 })).toEqual([
    'In VQ3, Frame length takes whole numbers: showing 16 ms.',
  ]);
});

test('a spelled-out default is no tweak, so it goes on following the game', () => {
  expect(read('?hold=16&speed=250&game=cs16&gravity=800').state.tweaks).toEqual({ game: 'cs16' });
});

test('in an article a figure reads only its own fields', () => {
  expect(read('?hold=3&ducktap-friction.speed=200&ducktap.hold=6', 'ducktap.').state.tweaks).toEqual({ hold: 6 });
});

test('a value that another setting holds down is not blamed on its decimals', () => {
  const params = {
    size: slider({ label: 'Size', unit: 'u', min: 0, max: 48, step: 0.5, default: 1, atMost: () => 31.9 }),
  };
  expect(readState({ params }, fieldsOf('?size=48')).notices).toEqual(['Size has no room for more: showing 31.9 u.']);
});
