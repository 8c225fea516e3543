import fc from 'fast-check';
import { expect, test } from 'vitest';
import { halfLife } from '../../movement/index.ts';
import { deleteSpan, oneByOne, repeatSpan, setFields, turnView, withLength } from './commands.ts';
import { paintKey } from './keys.ts';

const each = (commands, name) => [...oneByOne(commands)].map((command) => command[name] ?? 0);
const walk = [{ frames: 5, msec: 10, forward: 400 }];

test('an edit reaches exactly the frames of its span', () => {
  const command = fc.record({ frames: fc.nat(4), msec: fc.constant(10), yaw: fc.nat(2) });
  const property = fc.property(fc.array(command), fc.nat(12), fc.nat(12), (commands, skipped, length) => {
    const span = [skipped + 1, skipped + 1 + length] as const;
    const yaws = each(commands, 'yaw');
    const inside = (_, index) => index >= skipped && index <= skipped + length;
    expect(each(setFields(commands, span, { yaw: 7 }), 'yaw')).toEqual(
      yaws.map((yaw, index) => (inside(yaw, index) ? 7 : yaw)),
    );
    expect(each(deleteSpan(commands, span), 'yaw')).toEqual(yaws.toSpliced(skipped, length + 1));
    expect(each(repeatSpan(commands, span), 'yaw')).toEqual(yaws.toSpliced(skipped, 0, ...yaws.filter(inside)));
  });
  fc.assert(property, { seed: 1 });
});

test('pressing a key and releasing it again leaves the commands as they were', () => {
  const pressed = paintKey(walk, [2, 3], 'jump', true, halfLife);
  expect(each(pressed, 'jump')).toEqual([0, true, true, 0, 0]);
  expect(paintKey(pressed, [2, 3], 'jump', false, halfLife)).toEqual(walk);
});

test('pressing a direction releases its opposite, and releasing it does not', () => {
  expect(each(paintKey(walk, [1, 2], 'back', true, halfLife), 'forward')).toEqual([-400, -400, 400, 400, 400]);
  expect(paintKey(walk, [1, 2], 'back', false, halfLife)).toEqual(walk);
});

test('a turn is steady and hits both of its ends', () => {
  expect(each(turnView(walk, [2, 5], 10, 40), 'yaw')).toEqual([0, 10, 20, 30, 40]);
  expect(each(turnView(walk, [2, 2], 10, 40), 'yaw')).toEqual([0, 40, 0, 0, 0]);
});

test('a longer run goes on holding its last command', () => {
  expect(withLength(walk, 100_000, { msec: 8 })).toEqual([{ ...walk[0], frames: 100_000 }]);
  expect(withLength(walk, 2, { msec: 8 })).toEqual([{ ...walk[0], frames: 2 }]);
  expect(withLength([], 3, { msec: 8 })).toEqual([{ frames: 3, msec: 8 }]);
});
