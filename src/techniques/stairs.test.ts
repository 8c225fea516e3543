import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cs16, halfLife } from '../movement/games/index.ts';
import { Climber, climb } from './stairs.ts';

const usual = { game: halfLife, tread: 32, rise: 8, steps: 6, msec: 10, speed: 200, steady: true };

test('a tap that lands standing spends one frame on the ground, and one that lands ducked spends two', () => {
  const groundFrames = ({ taps }) => taps[1].press.index - taps[0].end.index;
  expect(groundFrames(climb(usual, 12, () => false))).toBe(1);
  expect(groundFrames(climb({ ...usual, rise: 20, speed: 150 }, 12, () => true))).toBe(2);
});

test('skipping the frames of free fall changes neither where a climb ends nor how', () => {
  const approaches = fc.record({
    game: fc.constantFrom(halfLife, cs16),
    tread: fc.integer({ min: 8, max: 64 }),
    rise: fc.integer({ min: 1, max: 24 }),
    steps: fc.integer({ min: 1, max: 12 }),
    msec: fc.integer({ min: 1, max: 50 }),
    speed: fc.integer({ min: 50, max: 900 }),
    steady: fc.boolean(),
  });
  const property = fc.property(approaches, fc.nat(40), fc.nat(255), (approach, back, pattern) => {
    const airDuck = (tap) => Boolean((pattern >> (tap % 8)) & 1);
    const offset = approach.tread - back - 0.5;
    const { recording, crash } = climb(approach, offset, airDuck);
    const climber = new Climber(approach).from(offset);
    let clean = climber.press();
    for (let tap = 0; clean && !climber.arrived; tap++) clean = climber.tap(airDuck(tap));
    const { x, z, vx } = recording.frames.at(-1);
    expect(clean).toBe(!crash);
    const { origin, velocity } = climber.player;
    expect([origin.x, origin.z, velocity.x]).toEqual([x, z, vx].map((value) => expect.closeTo(value, 6)));
  });
  fc.assert(property, { seed: 18, numRuns: 400 });
});
