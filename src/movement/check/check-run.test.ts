import { describe, expect, it, vi } from 'vitest';
import { checkRun, GAMES, halfLife, RunError, simulate } from '../index.ts';
import { box, FLOOR, runOf } from '../testing/runs.ts';
import { checkFields } from './check-run.ts';

const GOOD = runOf(halfLife, [{ msec: 10 }]);
const commanding = (command, game = 'half-life') => ({ game, commands: [{ msec: 10 }, command] });
const building = (fields, game = 'half-life') => ({ game, world: [FLOOR, { ...FLOOR, ...fields }] });

function complaintAbout(run: unknown) {
  try {
    simulate(run);
  } catch (error) {
    return error instanceof RunError ? error.message : error;
  }
}

describe('a refusal names the field and what is allowed', () => {
  it.each([
    [
      { game: 'quake' },
      'game must be one of "half-life", "cs16", "source", "csgo", "hl2", "tf2", "vq3", "cpm", "washoi", not "quake".',
    ],
    [{ version: 2, portals: [] }, 'version is 2, but this release of Wishdir reads only version 1.'],
    [{ version: '1' }, 'version must be 1, not "1".'],
    [{ world: undefined }, 'world is missing. It must be a list'],
    [{ comands: [] }, 'unknown field "comands". A run may have: game, world, start, commands,'],
    [{ constructor: 1 }, 'unknown field "constructor"'],
    [{ settings: { sv_gravity: 1 } }, 'unknown field "sv_gravity". The settings of half-life may have: gravity,'],
    [{ settings: { friction: -1 } }, 'settings.friction must be a number from 0 to 1,000,000,000, not -1.'],
    [{ settings: { bhopCap: 'no' } }, 'settings.bhopCap must be true or false, not "no".'],
    [{ game: 'vq3', settings: { serverMsec: 0 } }, 'settings.serverMsec must be a whole number from 1 to 1,000'],
    [{ game: 'washoi', settings: { rules: 'mine' } }, 'settings.rules must be one of "manual", "code"'],
    [{ start: { origin: [0, 0] } }, 'start.origin must be three numbers'],
    [{ start: { origin: [0, 0, NaN] } }, 'not [0, 0, NaN].'],
    [{ start: { origin: [0, 0, 0], armor: 5 } }, 'A half-life start may have: origin, velocity, ducked, state.'],
    [commanding(null), 'commands[1] must be an object, {…}, not null.'],
    [commanding({ yaw: 0 }), 'commands[1].msec is missing.'],
    [commanding({ msec: 7.5 }), 'commands[1].msec must be a whole number from 0 to 1,000, not 7.5.'],
    [commanding({ msec: 10, yaw: Infinity }), 'commands[1].yaw must be a number'],
    [commanding({ msec: 10, jump: 1 }), 'commands[1].jump must be true or false, not 1.'],
    [commanding({ msec: 10, frames: 1.5 }), 'commands[1].frames must be a whole number'],
    [commanding({ msec: 10, fire: 'rocket' }), 'commands[1] has the unknown field "fire". A half-life command'],
    [commanding({ msec: 8, forward: 400 }, 'cpm'), 'commands[1].forward must be a whole number from -127 to 127'],
    [commanding({ msec: 8, fire: 'rail' }, 'vq3'), 'commands[1].fire must be one of "rocket", "plasma", "grenade"'],
    [{ world: [7] }, 'world[0] must be an object'],
    [building(box([1, 0, 0], [0, 1, 1])), 'world[1].box must be [mins, maxs]'],
    [building({ cut: [[0, 0, 2, 5]] }), 'world[1].cut must be a list of planes [nx, ny, nz, d] whose normals have'],
    [building({ kind: 'water' }, 'source'), 'world[1].kind must be "solid" in source, not "water".'],
    [building({ kind: 'teleporter' }, 'vq3'), 'world[1].target is missing.'],
    [building({ kind: 'jumppad', target: [0, 0, -40] }, 'vq3'), "world[1].target must be above the pad's centre"],
    [building({ kind: 'mover', travel: 8, trigger: 'use' }, 'washoi'), 'world[1].trigger must be one of "ride"'],
  ])('case %#', (change, message) => {
    expect(complaintAbout({ ...GOOD, ...change })).toContain(message);
  });
});

it.each([[null], [[]], ['run']])('refuses %j as a run', (value) => {
  expect(complaintAbout(value)).toContain('A run must be an object');
});

it('takes a run at the limits', () => {
  const run = { ...GOOD, world: Array(10_000).fill(FLOOR), commands: [{ msec: 1000, frames: 1_000_000 }] };
  expect(checkFields(run).frames).toBe(1_000_000);
});

it.each([
  [{ world: Array(10_001).fill(FLOOR) }, 'The limit is 10,000 brushes.'],
  [commanding({ msec: 1, frames: 1_000_000 }), 'commands[1] takes the run past the limit of 1,000,000 frames.'],
  [commanding({ msec: 1001 }), 'from 0 to 1,000, not 1001.'],
])('names the limit that a run passes (%#)', (change, message) => {
  expect(complaintAbout({ ...GOOD, ...change })).toContain(message);
});

it('quotes no more than the start of a long value', () => {
  expect(complaintAbout({ ...GOOD, game: 'x'.repeat(9999) }).length).toBeLessThan(200);
});

it('treats a field that is undefined as left out', () => {
  const loose = { ...GOOD, settings: { gravity: undefined }, commands: [{ msec: 10, yaw: undefined }] };
  expect(simulate(loose)).toEqual(simulate(GOOD));
});

it.each(GAMES)('takes the defaults of $id as settings', (game) => {
  expect(checkRun(runOf(game, [], { settings: game.defaults })).game).toBe(game);
});

describe.each(GAMES)('a start in $id', (game) => {
  const walking = runOf(game, [{ msec: 10, forward: game.keyMove, frames: 20 }]);
  const rest = walking.start.origin[2];
  const from = (z: number, world = [FLOOR]) => ({ ...walking, world, start: { origin: [0, 0, z] } });

  it.each([0, 0.5, 5])('is lifted from %d units inside the floor', (depth) => {
    expect(simulate(from(rest - game.restGap - depth))).toEqual(simulate(walking));
  });

  it('is lifted under a low ceiling', () => {
    const ceiling = rest + game.body.standing.top + 0.5;
    const world = [FLOOR, box([-99, -99, ceiling], [99, 99, 200])];
    expect(simulate(from(rest - game.restGap, world))).toEqual(simulate(walking));
  });

  it('is refused deep in the floor or in a wall, with the brush named', () => {
    expect(complaintAbout(from(rest - 30))).toMatch(`inside world[0], or against it.`);
    expect(complaintAbout(from(rest - 30))).toMatch(`z must be ${rest}.`);
    const walled = from(rest, [FLOOR, box([10, -99, 0], [99, 99, 200])]);
    expect(() => checkRun(walled)).toThrow(`start.origin [0, 0, ${rest}] puts the player inside world[1]`);
  });
});

it('refuses a run as soon as its pace shows that it would take over 10 s', () => {
  let looks = 0;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => 1000 + 256 * looks++);
  try {
    expect(checkRun({ ...GOOD, commands: [{ msec: 10, frames: 9000 }] }).frames).toBe(9000);
    looks = 0;
    expect(complaintAbout({ ...GOOD, commands: [{ msec: 10, frames: 60_000 }] })).toContain('about 60 s to replay');
    expect(looks).toBeLessThan(5);
  } finally {
    clock.mockRestore();
  }
});
