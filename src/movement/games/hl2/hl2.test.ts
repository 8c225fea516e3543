import { expect, it } from 'vitest';
import { lastRow, riseOf, rowsOf } from '../../testing/rows.ts';
import { box, FLOOR, runOf } from '../../testing/runs.ts';
import { hl2 } from '../index.ts';

const msec = 15;
const forward = 450;
const duck = true;

it.each([
  ['plain', {}, {}, false, 56.14, 20.14, 35],
  ['ducked in mid-air', {}, { duck }, false, 56.14, 20.14, 46],
  ['begun during a duck', { duck }, { duck }, false, 57.33, 21.33, 47],
  ['fully ducked', { duck }, { duck }, true, 21.33, 21.33, 35],
])('measures a jump that is %s', (_, atJump, inAir, ducked, feet, eyes, ticks) => {
  const commands = [
    { msec, jump: true, ...atJump },
    { msec, frames: 60, ...inAir },
  ];
  const rows = rowsOf(hl2, commands, { ducked });
  const restingEye = hl2.restGap + (ducked ? 28 : 64);
  expect(riseOf(hl2, commands, { ducked })).toBeCloseTo(feet, 1.7);
  expect(Math.max(...rows.map(({ z, viewZ }) => z + viewZ)) - restingEye).toBeCloseTo(eyes, 1.7);
  expect(rows.findIndex(({ onGround }) => onGround) + 1).toBe(ticks);
});

/** The speed after each perfect hop. The first is a sprint jump forwards, and `keysOf` gives the keys of the later ones. */
function hopSpeeds(count, keysOf, settings = {}) {
  const simulation = hl2.start(runOf(hl2, [], { settings: { ...settings, autoBhop: true } }));
  const { player } = simulation;
  for (let tick = 0; tick < 99; tick++) simulation.step({ msec, forward, sprint: true });
  simulation.step({ msec, forward, sprint: true, jump: true });
  const speeds = [player.velocity.horizontalLength()];
  for (let tick = 0; speeds.length < count && tick < 999; tick++) {
    const fell = player.velocity.z <= 0;
    simulation.step({ msec, jump: true, ...keysOf });
    if (fell && player.velocity.z > 0) speeds.push(player.velocity.horizontalLength());
  }
  return speeds.map(Math.round);
}

it.each([
  ['backwards, ducked', { yaw: 180, duck }, {}, [352, 495, 781, 1353, 2497, 3500]],
  ['backwards, walking', { yaw: 180, walk: true }, {}, [352, 479, 733, 1241, 2257, 3500]],
  ['backwards', { yaw: 180 }, {}, [352, 419, 553, 821, 1357, 2429]],
  ['backwards, sprinting', { yaw: 180, sprint: true }, {}, [352, 352, 352, 352, 352, 352]],
  ['backwards, ducked, with no suit', { yaw: 180, duck }, { suit: false }, [225, 285, 405, 645, 1125, 2085]],
  ['backwards, with no suit', { yaw: 180 }, { suit: false }, [225, 225, 225, 225, 225, 225]],
  ['forwards', { forward }, {}, [352, 285, 285, 285]],
  ['forwards, with no cap', { forward }, { boostCap: false }, [352, 447, 542, 637, 732, 827]],
])('hops %s at the measured speeds', (_, keys, settings, speeds) => {
  expect(hopSpeeds(speeds.length, keys, settings)).toEqual(speeds);
});

it.each([
  [{ walk: true }, 225],
  [{}, 285],
  [{ sprint: true }, 352],
  [{ duck }, 69.7],
])('boosts a jump with %o to %d', (keys, speed) => {
  const running = { msec, forward, ...keys };
  const commands = [
    { ...running, frames: 200 },
    { ...running, jump: true },
  ];
  expect(lastRow(hl2, commands).vx).toBeCloseTo(speed, 1);
});

it.each([
  [56, 1],
  [57, 0],
])('a plain jump at a ledge of %d gets onto it: %d', (height, reached) => {
  const world = [FLOOR, box([17, -99, 0], [999, 99, height])];
  const commands = [
    { msec, jump: true },
    { msec, frames: 99, forward },
  ];
  expect(Math.round(lastRow(hl2, commands, { world }).z / height)).toBe(reached);
});

it('hurts from a drop of 237, and costs 100 from 719', () => {
  const cost = (drop) => {
    const simulation = hl2.start(runOf(hl2, [], { origin: [0, 0, drop + hl2.restGap] }));
    while (!simulation.player.onGround) simulation.step({ msec });
    return simulation.player.damage;
  };
  expect([236, 237].map((drop) => cost(drop) > 0)).toEqual([false, true]);
  expect([718, 719].map((drop) => cost(drop) >= 100)).toEqual([false, true]);
});
