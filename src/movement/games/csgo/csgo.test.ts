import { describe, expect, it } from 'vitest';
import { fallDamage } from '../../fall-damage.ts';
import { lastRow, riseOf, rowsOf } from '../../testing/rows.ts';
import { box, FLOOR, runOf } from '../../testing/runs.ts';
import { csgo } from '../index.ts';

const forward = 450;
const RUNNING = { velocity: [250, 0, 0] };
const near = (value) => expect.closeTo(value, 1.7);

function playerAfter(commands, placing?) {
  const simulation = csgo.start(runOf(csgo, [], placing));
  for (const command of commands) for (let tick = 0; tick < (command.frames ?? 1); tick++) simulation.step(command);
  return simulation.player;
}

describe.each([64, 128])('at %d tick', (rate) => {
  const msec = 1000 / rate;
  const pick = (at64, at128) => (rate === 64 ? at64 : at128);
  const jump = { msec, jump: true };
  const wait = { msec, frames: 200 };
  const airTicks = pick(47, 95);
  const ticksUntil = (done, keys, placing?) => rowsOf(csgo, [{ ...wait, ...keys }], placing).findIndex(done) + 1;

  it('jumps to the measured heights', () => {
    const ducking = { ...wait, duck: true };
    expect(riseOf(csgo, [jump, wait])).toEqual(near(pick(54.65, 55.83)));
    expect(riseOf(csgo, [{ ...ducking, jump: true }], { ducked: true })).toEqual(near(57));
    expect(riseOf(csgo, [jump, ducking])).toEqual(near(pick(63.65, 64.83)));
    expect(riseOf(csgo, [{ ...ducking, jump: true }])).toEqual(near(66));
  });

  it('takes off at the measured speeds, and lands on the measured tick', () => {
    expect(lastRow(csgo, [jump]).vz).toBeCloseTo(pick(283.243, 292.618), 3);
    expect(lastRow(csgo, [{ ...jump, duck: true }], { ducked: true }).vz).toBeCloseTo(pick(289.493, 295.743), 3);
    expect(ticksUntil(({ onGround }) => onGround, jump)).toBe(airTicks);
  });

  it('hops lower after a landing', () => {
    const rows = rowsOf(csgo, [jump, { msec, frames: airTicks - 1 }, jump, wait]).slice(airTicks);
    expect(Math.max(...rows.map(({ z }) => z)) - csgo.restGap).toEqual(near(42.8));
    if (rate === 128) expect(rows[0].vz).toEqual(near(250.89));
  });

  it('loses speed one tick after a landing, and regains it', () => {
    const rows = rowsOf(csgo, [jump, { ...wait, forward }], RUNNING).slice(airTicks);
    expect(rows[0].vx).toEqual(near(pick(185.06, 183.05)));
    expect(rows.findIndex(({ vx }) => vx >= 249.9) + 1).toBe(pick(23, 46));
  });

  it('starts and stops in the measured ticks', () => {
    expect(lastRow(csgo, [{ msec, forward }]).vx).toBeCloseTo(pick(21.484, 10.742), 3);
    expect(ticksUntil(({ vx }) => vx > 249.999, { forward })).toBe(pick(35, 72));
    const stops = (speed) => [0, -forward].map((key) => ticksUntil(({ vx }) => vx <= speed, { forward: key }, RUNNING));
    expect(stops(85)).toEqual(pick([13, 5], [27, 10]));
    expect(stops(0)).toEqual(pick([26, 8], [52, 16]));
    const rifle = { settings: { maxSpeed: 215 }, velocity: [215, 0, 0] };
    expect(ticksUntil(({ vx }) => vx <= 73.1, { forward: -forward }, rifle)).toBe(pick(5, 10));
  });

  it('ducks and stands in the measured ticks', () => {
    expect(ticksUntil(({ ducked }) => ducked, { duck: true })).toBe(pick(13, 26));
    const rising = (frames) => playerAfter([{ msec, frames }], { ducked: true }).inDuck;
    expect([rising(pick(10, 20)), rising(pick(11, 21))]).toEqual([true, false]);
  });

  it('has no prestrafe', () => {
    const turning = Array.from({ length: 300 }, (_, tick) => ({
      msec,
      forward,
      side: -forward,
      yaw: (tick * msec) / 16,
    }));
    expect(Math.max(...rowsOf(csgo, turning).map(({ vx, vy }) => Math.hypot(vx, vy)))).toBeCloseTo(250, 6);
  });
});

const msec = 7.8125;

it.each([
  [250, 'walk', 130],
  [250, 'duck', 85],
  [215, 'walk', 111.8],
  [215, 'duck', 73.1],
  [100, 'walk', 51.47],
])('with a weapon of %d, holding %s gives %d', (maxSpeed, button, speed) => {
  const commands = [{ msec, frames: 900, forward, [button]: true }];
  expect(lastRow(csgo, commands, { settings: { maxSpeed } }).vx).toEqual(near(speed));
});

it('pushes as a walker on the very tick that ends a duck', () => {
  const standing = { msec, frames: 20, walk: true };
  const { vx } = lastRow(csgo, [standing, { msec, walk: true, forward }], { ducked: true });
  expect(vx).toBeCloseTo((5.5 * 130 * msec) / 1000, 9);
});

it('caps a jump at 286 whatever the weapon, unless the cap is off', () => {
  const after = (settings) => lastRow(csgo, [{ msec, jump: true }], { velocity: [400, 0, 0], settings }).vx;
  expect([after({}), after({ maxSpeed: 200 }), after({ bhopCap: false })]).toEqual([near(286), near(286), 400]);
});

it.each([
  ['a rifle', { maxSpeed: 215 }, {}, 215],
  ['a rifle whose speed is not used', { maxSpeed: 215, weaponAcceleration: false }, {}, 250],
  ['a speed above the knife’s', { maxSpeed: 300 }, {}, 300],
  ['that speed, walking', { maxSpeed: 300 }, { walk: true }, 156],
  ['that speed, ducking', { maxSpeed: 300 }, { duck: true }, 102],
  ['a slow weapon, walking', { maxSpeed: 120 }, { walk: true }, 120],
])('sizes the first push with %s', (_, settings, keys, speed) => {
  expect(lastRow(csgo, [{ msec, forward, ...keys }], { settings }).vx).toBeCloseTo((5.5 * speed * msec) / 1000, 9);
});

it('hops again on a held key only with `autoBhop`', () => {
  const onGround = (autoBhop) => lastRow(csgo, [{ msec, frames: 99, jump: true }], { settings: { autoBhop } }).onGround;
  expect([onGround(false), onGround(true)]).toEqual([1, 0]);
});

it('jumps at the ducked speed while standing up', () => {
  expect(lastRow(csgo, [{ msec }, { msec, jump: true }], { ducked: true }).vz).toBeCloseTo(295.743, 3);
});

it('keeps the stamina penalty within `staminaMax`', () => {
  const falling = { origin: [0, 0, 9], velocity: [0, 0, -3000] };
  expect(playerAfter([{ msec }], falling).stamina).toBe(80);
  expect(playerAfter([{ msec }], { ...falling, settings: { staminaMax: 0 } }).stamina).toBe(0);
});

it('refuses a duck that comes too soon after the last', () => {
  const again = (frames) => [{ msec, duck: true }, { msec }, { msec, frames, duck: true }];
  const flying = { origin: [0, 0, 900] };
  expect([50, 51].map((frames) => lastRow(csgo, again(frames), flying).ducked)).toEqual([0, 1]);
});

it('refuses a duck when the player is too tired', () => {
  const taps = Array.from({ length: 5 }, (_, tick) => ({ msec, duck: tick % 2 === 0 }));
  const rows = rowsOf(csgo, taps, { origin: [0, 0, 900], settings: { timeBetweenDucks: 0 } });
  expect(rows.map(({ ducked }) => ducked)).toEqual([1, 0, 1, 0, 0]);
});

it('stays fully ducked under a low ceiling, and stands beyond it', () => {
  const placing = { ducked: true, world: [FLOOR, box([-99, -99, 60], [99, 99, 99])] };
  expect(playerAfter([{ msec, frames: 99, forward }], placing)).toMatchObject({ ducked: true, duckAmount: 1 });
  expect(playerAfter([{ msec, frames: 300, forward }], placing)).toMatchObject({ ducked: false, viewZ: 64 });
});

it('charges nothing for a landing made by standing up', () => {
  const falling = { ducked: true, origin: [0, 0, 10], velocity: [0, 0, -400] };
  expect(playerAfter([{ msec }], falling)).toMatchObject({ onGround: true, stamina: 0 });
});

it('estimates fall damage', () => {
  expect([567, 590, 800, 999].map((speed) => fallDamage(csgo, speed))).toEqual([0, 1, 52, 100]);
});
