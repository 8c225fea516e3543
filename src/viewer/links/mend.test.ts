import { expect, test } from 'vitest';
import { figureMeant, freeQuery, mendPath } from './mend.ts';

test.each([
  ['/ducking/).', '/ducking/'],
  ['/ducking/%22', '/ducking/'],
  ['/ducking.', '/ducking/'],
  ['/wishdir/figures/duck/-air//', '/wishdir/figures/duck-air/'],
  ['/figures/duck%5C-air/', '/figures/duck-air/'],
  ['/figures/vent.png).', '/figures/vent.png'],
  ['/nowhere/', undefined],
  ['/nowhere', undefined],
  ['/nowhere.png', undefined],
  ['/100%/', undefined],
])('the path %s is mended to %s, and then left alone', (path, mended) => {
  expect(mendPath(path)).toBe(mended);
  expect(mendPath(mended ?? path)).toBeUndefined();
});

test('a query that was encoded into the path is set free', () => {
  expect(freeQuery('/ducking/%3Fvent.taps%3D1%23vent')).toBe('/ducking/?vent.taps%3D1#vent');
  expect(freeQuery('/nowhere/')).toBeUndefined();
});

test.each([
  ['#duck-air).', 'duck-air'],
  ['#duck\\-air', 'duck-air'],
  ['?vent.taps=1', 'vent'],
  ['?vent.taps=1#low-ceilings', undefined],
  ['?fbclid=1', undefined],
])('the address %s points at %s', (address, id) => {
  expect(figureMeant(new URL(`http://site/ducking/${address}`), ['duck-air', 'vent'])).toBe(id);
});
