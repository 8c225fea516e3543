import { describe, expect, test } from 'vitest';
import { boxFaces } from '../drawing/solids.ts';
import { halfLife, vq3, washoi } from '../movement/index.ts';
import { recordMeasured, recordRun } from '../recording/record-run.ts';
import { surroundingsOf } from '../recording/surroundings.ts';
import { block, FLOOR, resting } from '../techniques/course.ts';
import { toXml } from '../viewer/export/xml.ts';
import { EyesPicture } from './eyes.tsx';
import { gazeOf } from './gaze.ts';
import { Lens } from './lens.ts';
import { paintOrder } from './paint-order.ts';
import { notchesOf } from './presses.ts';
import { sightOf } from './sight.ts';
import { worthSeeing } from './worth-seeing.ts';

const BOX = { x: 0, y: 0, width: 400, height: 300 };
const runOf = (commands, { game = halfLife, world = [FLOOR], start = resting(game, { speed: 200 }) } = {}) =>
  recordRun(game, { version: 1, game: game.id, world, start, commands });
const each = (frames, command) => Array.from({ length: frames }, (_, index) => ({ msec: 10, ...command(index) }));
const drawn = (recording, now, props = {}) =>
  toXml(<EyesPicture recording={recording} now={now} width={760} height={340} {...props} />);
const sightAt = (recording, now, geometry = undefined) =>
  sightOf(recording, now, gazeOf(recording, now), BOX, surroundingsOf({ recording })(now), geometry);
const walk = runOf(each(60, () => ({ forward: 400 })));

test('a 4:3 picture spans 90°, with the left on the left and a positive pitch looking down', () => {
  expect(new Lens([0, 0, 0], 0, 0, BOX).project([100, 100, 0])[0]).toBeCloseTo(0);
  expect(new Lens([0, 0, 0], 90, 45, BOX).project([0, 100, -100]).map(Math.round)).toEqual([200, 150]);
});

describe('the world', () => {
  test('a wall is painted over the floor behind it, and nothing behind the eyes is painted', () => {
    const world = [FLOOR, block([100, 120], [0, 30]), block([-200, -100], [0, 500])];
    const patches = paintOrder(sightAt(runOf([{ msec: 10 }], { world }), 0)).filter((part) => 'surface' in part);
    const farFloor = patches.findLastIndex(({ corners }) => corners.some(([x, , z]) => x > 120 && z === 0));
    expect(patches.findIndex(({ surface }) => surface.normal[0] === -1)).toBeGreaterThan(farFloor);
    expect(farFloor).toBeGreaterThanOrEqual(0);
    expect(patches.flatMap(({ corners }) => corners).every(([x]) => x > 0)).toBe(true);
  });

  test('a bare floor has posts, but none in the way', () => {
    const heads = (y) =>
      sightAt(
        runOf(
          each(99, () => ({ forward: 400 })),
          { start: { origin: [0, y, 36] } },
        ),
        0,
      )
        .marks.filter(({ tone }) => tone === 'standing')
        .map(({ to }) => String(to));
    expect(heads(0)).toContain('128,128,64');
    expect(heads(128)).not.toContain('128,128,64');
  });

  test('faces and a mesh of the same shape are both seen', () => {
    const [a, b, c, d] = boxFaces([200, -50, 0], [250, 50, 100])[4];
    const areaSeen = (geometry) =>
      [...new Set(paintOrder(sightAt(walk, 0, geometry)).map((part) => part.surface))]
        .filter((surface) => surface?.tone === 'wall')
        .reduce((sum, { area }) => sum + area, 0);
    expect(areaSeen([[a, b, c, d]])).toBe(10000);
    expect(areaSeen({ positions: Float32Array.from([a, b, c, d].flat()), indices: [0, 1, 2, 0, 2, 3] })).toBe(10000);
    expect(areaSeen({ positions: [a, b, c, a, c, d].flat() })).toBe(10000);
  });

  test('a lift is where the core has it, a rocket flies, and water tints the view', () => {
    const lift = { ...block([100, 200], [0, 8]), kind: 'mover', travel: 100, speed: 100, wait: 0, trigger: 'loop' };
    const lifted = runOf([{ msec: 8, frames: 60 }], { game: washoi, world: [FLOOR, lift] });
    const top = Math.max(...sightAt(lifted, 60).moving.map(({ centre }) => centre[2]));
    expect(top).toBeGreaterThan(20);
    expect(top).toBeCloseTo(8 + lifted.resume(60).movers[0].offset);

    const fired = runOf(
      [
        { msec: 8, frames: 449 },
        { msec: 8, fire: 'rocket' },
        { msec: 8, frames: 30 },
      ],
      { game: vq3 },
    );
    expect([440, 470].map((now) => sightAt(fired, now).marks.some(({ tone }) => tone === 'loss'))).toEqual([
      false,
      true,
    ]);

    const pool = (depth) => [FLOOR, { ...block([-500, 500], [0, depth]), kind: 'water' }];
    const tints = (depth) => sightAt(runOf([{ msec: 8 }], { game: washoi, world: pool(depth) }), 0).tints.length;
    expect([tints(20), tints(200)]).toEqual([0, 1]);
  });

  test.each([-90, -45, 0, 90])('a pitch of %d° gives a finite picture', (pitch) => {
    expect(drawn(runOf(each(5, () => ({ pitch, forward: 400 }))), 3)).not.toMatch(/NaN|Infinity/);
  });
});

describe('the gaze', () => {
  test('the start looks the way of the first command, and coasting keeps the last aim', () => {
    const recording = runOf([{ msec: 10, yaw: 90, forward: 400 }, { msec: 10 }, { msec: 10, forward: 400 }]);
    expect([0, 1, 2, 3].map((now) => gazeOf(recording, now).yaw)).toEqual([90, 90, 90, 0]);
  });

  test('a player who never aims faces the way they travel', () => {
    const start = { origin: [0, 0, 500], velocity: [0, -300, 0] };
    expect(gazeOf(runOf([{ msec: 10, frames: 20 }], { start }), 5).yaw).toBeCloseTo(-90);
  });

  test('a view that flips on every frame is steadied and says so, and one quick flick is left alone', () => {
    const flipping = runOf(each(60, (index) => ({ yaw: index % 2 ? 170 : -170, side: 400 })));
    expect(Math.abs(gazeOf(flipping, 30).yaw)).toBeCloseTo(180);
    expect(drawn(flipping, 30)).toContain('View steadied');
    const flick = runOf(each(60, (index) => ({ yaw: index < 30 ? 0 : 110 })));
    expect(gazeOf(flick, 31)).toMatchObject({ yaw: 110, steadied: false });
  });
});

describe('the hands', () => {
  const sweep = runOf(each(300, (index) => ({ yaw: (2 * index) % 360, side: -400, duck: index > 200 })));

  test('the keys that are down are those of the frame', () => {
    const down = (now) => [...drawn(sweep, now).matchAll(/data-key="(\w+)" data-down/g)].map(([, name]) => name);
    expect([down(100), down(250)]).toEqual([['A'], ['A', 'duck']]);
  });

  test('200° a second is 9.6 cm/s with the usual mouse, also past 360°, and the picture names the mouse', () => {
    for (const now of [2, 100, 181]) expect(drawn(sweep, now)).toMatch(/>9\.6 cm\/s<.*sens 3 at 800 dpi/);
    expect(drawn(sweep, 100, { mouse: { sensitivity: 1.5, dpi: 400 } })).toMatch(/>38 cm\/s<.*sens 1\.5 at 400 dpi/);
  });

  test('a burst of one-frame presses is the wheel, and a lone tap or a held key is not', () => {
    const notches = (isDown) => notchesOf(runOf(each(40, (index) => ({ jump: isDown(index) }))), 25).length;
    expect(notches((index) => [10, 13, 16, 19].includes(index))).toBe(4);
    expect(notches((index) => index === 20)).toBe(0);
    expect(notches((index) => index % 8 < 5)).toBe(0);
  });
});

test('a measured recording is seen from where it was measured, not from where the core would be', () => {
  const columns = ['x', 'y', 'z', 'vx', 'vy', 'vz', 'onGround', 'ducked'];
  const run = { ...walk.run, world: [], commands: [{ msec: 10, yaw: 30 }] };
  const measured = recordMeasured(halfLife, run, { columns, rows: [[900, 70, 36, 123, 0, 0, 1, 0]] });
  expect(gazeOf(measured, 1)).toMatchObject({ eye: [900, 70, 64], yaw: 30 });
  expect(drawn(measured, 1)).toContain('velocity 123');
  expect(drawn(measured, 1)).not.toContain('NaN');
});

test('a run is worth seeing if it lasts, moves the eyes, and has a world nearby', () => {
  const still = { start: resting(halfLife) };
  expect(worthSeeing(walk)).toBe(true);
  expect(worthSeeing(runOf([{ msec: 10, frames: 60, duck: true }], still))).toBe(true);
  expect(worthSeeing(runOf([{ msec: 10, frames: 60 }], still))).toBe(false);
  expect(worthSeeing(walk.upTo(10))).toBe(false);
  expect(worthSeeing(runOf([{ msec: 10, frames: 60 }], { start: { origin: [0, 0, 4096] } }))).toBe(false);
});
