import { describe, expect, it } from 'vitest';
import { washoi } from '../index.ts';
import { byCode, byManual, expectNear, flying, type Keys, type Rig } from './testing.ts';

/** The keys, and how far to the left of the view they point. */
const SIDE = { keys: { side: -1 }, offset: 90 };
const DIAGONAL = { keys: { forward: 1, side: -1 }, offset: 45 };
type Strafe = typeof SIDE;

function aimed(rig: Rig, { keys, offset }: Strafe, angle: number): Keys {
  return { ...keys, yaw: rig.heading + angle - offset };
}

/** The angle between velocity and wish that gains most in the next tick, found by trying. */
function bestAngle(rig: Rig, strafe: Strafe): number {
  const speedAt = (angle: number) => {
    const trial = rig.sim.copy();
    trial.step({ msec: 8, ...aimed(rig, strafe, angle) });
    return trial.player.velocity.horizontalLength();
  };
  let [low, high] = [0, 90];
  while (high - low > 1e-4) {
    const third = (high - low) / 3;
    if (speedAt(low + third) > speedAt(high - third)) high -= third;
    else low += third;
  }
  return low;
}

function strafeBest(rig: Rig, strafe: Strafe, ticks: number): Rig {
  for (let tick = 0; tick < ticks; tick++) rig.play(1, aimed(rig, strafe, bestAngle(rig, strafe)));
  return rig;
}

describe.each([
  ['code', byCode],
  ['manual', byManual],
])('in the air, by the %s', (_, start) => {
  it('loses 8 a tick while rising and 10 while falling, and nothing sideways', () => {
    expect(start(flying(500, 0, 100)).play().velocity).toEqual([500, 0, 92]);
    expect(start(flying(500, 0, -100)).play().velocity).toEqual([500, 0, -110]);
  });

  it.each([1, 0])('adds 12 a tick up to 30 with a side key, when airAcceleration is %d', (airAcceleration) => {
    const rig = start({ ...flying(400), settings: { airAcceleration } });
    expectNear(rig.play(1, SIDE.keys).velocity.slice(0, 2), [400, 12]);
    expectNear(rig.play(2, SIDE.keys).velocity.slice(0, 2), [400, 30]);
    expectNear(rig.play(9, SIDE.keys).velocity.slice(0, 2), [400, 30]);
  });

  it('gains most at 400 with the view 2.58° off for a side key, and the wish 46.02° off for a diagonal', () => {
    expectNear(bestAngle(start(flying(400)), SIDE), 90 - 2.58);
    expectNear(bestAngle(start(flying(400)), DIAGONAL), 46.02);
  });

  it.each([
    ['side key', SIDE, 400.72, 475.82],
    ['diagonal', DIAGONAL, 401.56, 535.64],
  ])('gains from 400 with a well aimed %s', (_, strafe, afterTick, afterSecond) => {
    const rig = start(flying(400));
    expectNear(strafeBest(rig, strafe, 1).speed, afterTick);
    expectNear(strafeBest(rig, strafe, 124).speed, afterSecond);
  });

  it('adds at most 576 to the squared speed with a side key', () => {
    for (const speed of [100, 250, 400]) {
      expect(strafeBest(start(flying(speed)), SIDE, 1).speed ** 2 - speed ** 2).toBeCloseTo(576, 1);
    }
  });

  it('loses speed to a wish more than 90° off', () => {
    expectNear(start(flying(400)).play(1, { ...SIDE.keys, yaw: 10 }).speed, 398.09);
  });

  it('stops gaining near 997', () => {
    expect(start(flying(997)).play(1, SIDE.keys).speed).toBeGreaterThan(997);
    expect(start(flying(998)).play(1, SIDE.keys).speed).toBe(998);
  });
});

describe('forward alone', () => {
  const turning = { forward: 1, yaw: 10 };

  it.each([
    [280, 229],
    [400, 160],
    [800, 80],
  ])('turns at speed %d by %d° a second under the code, whatever airControl is', (speed, rate) => {
    for (const airControl of [150, 0]) {
      const rig = byCode({ ...flying(speed), settings: { airControl } }).play(1, turning);
      expect(rig.heading * 125).toBeCloseTo(rate, 0);
    }
  });

  it('costs a little in a turn and gains in a straight line under the code', () => {
    expectNear(byCode(flying(400)).play(1, turning).speed, 399.51);
    expectNear(byCode(flying(400)).play(125, { forward: 1 }).speed, 434.52);
  });

  it.each([400, 800])(
    'turns by 150° a second at speed %d under the manual, free, and no farther than the view',
    (speed) => {
      const rig = byManual(flying(speed)).play(1, turning);
      expectNear([rig.heading * 125, rig.speed], [150, speed]);
      expectNear([rig.play(20, turning).heading, rig.speed], [10, speed]);
    },
  );

  it('speeds a standing jump up to the wish speed under the manual', () => {
    const rig = byManual(flying(0));
    expectNear(rig.play(10, { forward: 1 }).speed, 32);
    expectNear(rig.play(150, { forward: 1 }).speed, 400);
  });
});

it.each(['manual', 'code'])('pushes a player whose speed has underflowed as one at rest, by the %s', (rules) => {
  const speedAfter = (speed: number) => {
    const simulation = washoi.start({
      world: [],
      settings: { rules },
      start: { origin: [0, 0, 0], velocity: [speed, 0, 0] },
    });
    simulation.step({ msec: 8, forward: 1 });
    return simulation.player.velocity.x;
  };
  expect(speedAfter(1e-170)).toBe(speedAfter(0));
  expect(speedAfter(1e-160)).toBeCloseTo(speedAfter(1e-6), 3);
});
