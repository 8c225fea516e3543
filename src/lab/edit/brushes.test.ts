import { expect, test } from 'vitest';
import { FLOOR } from '../../techniques/course.ts';
import { pieceAt, reshape, turned } from './brushes.ts';
import { ramp, stairs, withSteps } from './shapes.ts';

const box = [
  [32, -16, 0],
  [160, 48, 64],
] as const;
const near = (numbers) => numbers.map((value) => expect.closeTo(value, 9));

test('a ramp that is moved and stretched still runs from corner to corner', () => {
  const to = [
    [-100, 5, 20],
    [300, 30, 50.5],
  ] as const;
  const [moved] = reshape([ramp(box)], box, to);
  expect(moved.box).toEqual(to);
  expect(moved.cut[0]).toEqual(near(ramp(to).cut[0]));
});

test('a quarter turn makes a ramp rise along y', () => {
  const [left] = turned([ramp(box)]);
  expect(left.box).toEqual([
    [64, -48, 0],
    [128, 80, 64],
  ]);
  expect(left.cut[0]).toEqual(near(ramp(left.box, 1).cut[0]));
});

test('a flight of stairs is one piece, whichever way it is turned or stretched', () => {
  let flight = reshape(stairs(box, 3), box, [
    [0, 0, 0],
    [100, 70, 50],
  ]);
  for (let turns = 0; turns < 4; turns++) {
    expect(pieceAt([FLOOR, ...flight, { box }], 2)).toEqual({ index: 1, count: 3 });
    flight = turned(flight);
  }
  expect(pieceAt([FLOOR, { box }], 1)).toEqual({ index: 1, count: 1 });
});

test('stairs keep their direction when their steps are counted anew', () => {
  const about = (flight) => turned(turned(turned(flight)));
  expect(withSteps(about(stairs(box, 4)), 8)).toEqual(about(stairs(box, 8)));
});
