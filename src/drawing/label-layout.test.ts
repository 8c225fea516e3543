import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlap } from './geometry.ts';
import { placeLabels } from './label-layout.ts';

const BOUNDS = { x: 0, y: 0, width: 340, height: 240 };

test('labels stay inside the picture, off each other and off obstacles', () => {
  const obstacle = { x: 150, y: 80, width: 40, height: 90 };
  const label = fc.record({
    text: fc.constantFrom('18 u', 'standing, in the air', 'two\nlines'),
    at: fc.tuple(fc.nat(340), fc.nat(240)),
    side: fc.constantFrom('above', 'left', 'below-right', 'centre'),
  });
  const property = fc.property(fc.array(label, { maxLength: 8 }), (requests) => {
    const boxes = placeLabels(requests, [obstacle], BOUNDS).map(({ box }) => box);
    expect(boxes).toHaveLength(requests.length);
    for (const [index, box] of boxes.entries()) {
      expect(Math.min(box.x, box.y, 340 - box.x - box.width, 240 - box.y - box.height)).toBeGreaterThan(0);
      expect([obstacle, ...boxes.slice(0, index)].filter((other) => overlap(box, other))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 72 });
});

test('of three labels in one place, the fixed one stays, one moves and the optional one goes', () => {
  const requests = ['hide', 'move', 'fixed'].map((crowded) => ({ text: crowded, at: [100, 100], crowded }));
  const placed = placeLabels(requests, [], BOUNDS).map(({ request, moved }) => [request.text, moved > 0]);
  expect(placed).toEqual([
    ['fixed', false],
    ['move', true],
  ]);
});

test('a label steps off a slanted line, and may stay in the empty corners beside it', () => {
  const line = { x: 0, y: 0, width: 240, height: 240, diagonal: [240, -240] };
  const place = (at) => placeLabels([{ text: 'room', at, side: 'centre' }], [line], BOUNDS)[0];
  expect(place([60, 60]).moved).toBe(0);
  const { x, y, width, height } = place([120, 120]).box;
  expect(x + y > 240 || x + width + y + height < 240).toBe(true);
});

test('a label is dropped when what it names has panned out of sight', () => {
  expect(placeLabels([{ text: 'vent', at: [400, 100] }], [], BOUNDS)).toEqual([]);
});
