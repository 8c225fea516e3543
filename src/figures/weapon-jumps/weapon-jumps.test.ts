import { describe, expect, test } from 'vitest';
import { headlineOf, resultsOf } from '../testing.ts';
import grenadeCover from './grenade-cover.tsx';
import grenadeJump from './grenade-jump.tsx';
import { grenadeBars } from './parts/grenade-run.ts';
import { rocketBars } from './parts/rocket-run.ts';
import plasmaClimb from './plasma-climb.tsx';
import plasmaJumpKey from './plasma-jump-key.tsx';
import rocketAim from './rocket-aim.tsx';
import rocketJump from './rocket-jump.tsx';
import rocketTiming from './rocket-timing.tsx';

const near = (value) => expect.closeTo(value, 0);

describe('a rocket jump', () => {
  test('rises 390 on a whole push of 500, for half damage', () => {
    expect(resultsOf(rocketJump)).toMatchObject({ height: near(390), push: near(500), damage: 50 });
  });

  test('rises 320 when it just misses a server tick', () => {
    expect(resultsOf(rocketJump, { wait: 6 })).toMatchObject({ height: near(320), damage: 45 });
    expect(resultsOf(rocketJump, { delay: 1 }).height).toEqual(near(320));
  });

  test('loses the jump if the rocket catches the tick before', () => {
    expect(resultsOf(rocketJump, { delay: -6 }).height).toEqual(near(390));
    expect(resultsOf(rocketJump, { delay: -7 }).height).toEqual(near(166));
    expect(resultsOf(rocketJump, { jump: 'off' }).height).toEqual(near(166));
  });

  test('marks as lost only the jumps that a blast forestalls', () => {
    const lostAt = (pitch) => {
      const sweep = rocketBars({ pitch, quad: false, wait: 0, jump: true, wall: false, fps: '125' });
      let step = sweep.next();
      while (!step.done) step = sweep.next();
      return step.value.filter(({ jumpLost }) => jumpLost).map(({ value }) => value);
    };
    expect(lostAt(89)).toEqual([-12, -11, -10, -9, -8, -7]);
    expect(lostAt(0)).toEqual([]);
  });

  test('passes 1,000 units with Quad Damage, but not with a high frame rate', () => {
    expect(resultsOf(rocketJump, { quad: 'on' })).toMatchObject({ height: near(1065), push: near(1000), damage: 150 });
    expect(resultsOf(rocketJump, { fps: '333' }).height).toEqual(near(442));
  });

  test('costs 50 against a wall, and nothing if the rocket flies off', () => {
    expect(resultsOf(rocketJump, { pitch: 0, wall: 'on', jump: 'off' }).damage).toBe(50);
    expect(resultsOf(rocketJump, { pitch: 0 })).toMatchObject({ damage: 0, height: near(48.5) });
  });
});

describe('a plasma climb', () => {
  test('gains 601 units on a fast server and 343 on a stock one, at 7 health a ball', () => {
    expect(resultsOf(plasmaClimb)).toMatchObject({ climbs: true, height: near(601), push: near(75), each: 7 });
    expect(resultsOf(plasmaClimb, { server: 'stock' }).height).toEqual(near(343));
  });

  test('is slowed by holding jump, and not helped by tapping it', () => {
    expect(resultsOf(plasmaClimb, { jump: 'held' }).height).toEqual(near(495));
    expect(resultsOf(plasmaClimb, { jump: 'tapped' }).height).toEqual(near(601));
  });

  test('fails without forward, and then jump makes no difference', () => {
    const adrift = resultsOf(plasmaClimb, { forward: 'off' });
    expect(adrift.climbs).toBe(false);
    expect(resultsOf(plasmaClimb, { forward: 'off', jump: 'held' }).height).toBe(adrift.height);
  });

  test('holds its height to the end only from 61 to 73 degrees below level', () => {
    const pitches = Array.from({ length: 41 }, (_, step) => 45 + step);
    const working = pitches.filter((pitch) => resultsOf(plasmaClimb, { pitch }).climbs);
    expect([working[0], working.at(-1)]).toEqual([61, 73]);
  });
});

describe('a grenade jump', () => {
  test('matches a rocket on the frame of the blast, and loses the jump one frame later', () => {
    expect(resultsOf(grenadeJump, { early: 0 })).toMatchObject({ height: near(390), damage: 50 });
    expect(resultsOf(grenadeJump, { early: -1 }).height).toEqual(near(166));
  });

  test('gets nothing from behind a wall until the middle of the hull rises into sight', () => {
    expect(resultsOf(grenadeJump, { place: 'open' })).toMatchObject({ seen: true, damage: 27 });
    expect(resultsOf(grenadeJump, { place: 'wall', early: 7 })).toMatchObject({ seen: false, damage: 0, push: 0 });
    expect(resultsOf(grenadeJump, { place: 'wall', early: 8 })).toMatchObject({ seen: true, damage: 26 });
  });

  test('has bars that agree with the jumps they stand for', () => {
    const sweep = grenadeBars({ place: 'over' });
    let step = sweep.next();
    while (!step.done) step = sweep.next();
    expect(step.value).toHaveLength(36);
    for (const { value, height } of step.value) {
      expect(resultsOf(grenadeJump, { early: value }).height).toBeCloseTo(height, 1);
    }
  });
});

describe('a rocket’s verdict', () => {
  test('does not call a jump lost that was made', () => {
    expect(headlineOf(rocketJump, { pitch: 0, wall: 'on', delay: -12 }).verdict).toContain('adds no height');
    expect(headlineOf(rocketJump, { delay: -12 }).verdict).toMatch(/^Too early/);
  });

  test('gives no tick to a blast that leaves the player lower than a plain jump', () => {
    expect(headlineOf(rocketJump, { pitch: 0, wall: 'on' })).toMatchObject({ value: '30 u', success: false });
  });

  test('holds for a shot later than the slider reaches', () => {
    expect(headlineOf(rocketJump, { delay: 60 })).toMatchObject({ value: '77 u', success: true });
  });
});

test('holding jump costs a plasma climb height, but only through the forward key', () => {
  expect(resultsOf(plasmaJumpKey).cost).toBeGreaterThan(100);
  expect(resultsOf(plasmaJumpKey, { forward: 'off' }).cost).toBe(0);
});

test('a shallower rocket pushes less up and more back, to the same height as in the timing figure', () => {
  const [shallow, steep] = [60, 89].map((pitch) => resultsOf(rocketAim, { pitch }));
  expect([shallow.up < steep.up, shallow.back > steep.back]).toEqual([true, true]);
  expect(shallow.height).toBe(resultsOf(rocketJump, { pitch: 60 }).height);
});

test('a low wall stops a grenade’s blast until the player jumps into its sight', () => {
  expect([{}, { early: 8 }, { place: 'open' }].map((tweaks) => resultsOf(grenadeCover, tweaks).damage > 0)).toEqual([
    false,
    true,
    true,
  ]);
});

test('the figure of timings reaches the same heights as the rocket jump', () => {
  for (const tweaks of [{}, { delay: -7 }, { delay: 1 }, { wait: 6 }]) {
    expect(resultsOf(rocketTiming, tweaks).height).toBe(resultsOf(rocketJump, tweaks).height);
  }
});
