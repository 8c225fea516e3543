import { expect, test } from 'vitest';
import { sweepRegions } from './contour-map.tsx';

function regionsOf(thresholds, valueAt) {
  const work = sweepRegions({ across: [-10, 10], up: [0, 20], columns: 41, rows: 41 }, thresholds, valueAt);
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

const cornersOf = ({ rings }) => new Set(rings.flat().map(String));

test('a straight boundary lies where the value crosses the level, and needs only its corners', () => {
  const [above, below] = regionsOf([{ level: 5.2 }, { level: 5.2, below: true }], (_, up) => up);
  expect([...cornersOf(above)]).toEqual(expect.arrayContaining(['0,260', '1000,260', '0,1000', '1000,1000']));
  expect([...cornersOf(below)]).toEqual(expect.arrayContaining(['0,260', '1000,260', '0,0', '1000,0']));
  expect(cornersOf(above).size).toBeLessThanOrEqual(5);
});

test('a region keeps its hole, and a curve stays on its circle', () => {
  const [{ rings }] = regionsOf([{ level: 6 }], (across, up) => Math.hypot(across, up - 10));
  expect(rings).toHaveLength(2);
  for (const [x, y] of rings[1]) expect(Math.abs(Math.hypot(x - 500, y - 500) - 300)).toBeLessThan(2);
});

test('a level that is never reached has no outline', () => {
  expect(regionsOf([{ level: 0.5 }], () => 0)[0].rings).toEqual([]);
});
