import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { halfLife, simulate } from '../movement/index.ts';
import { readRun } from '../runs/read-run.ts';
import { FLOOR, resting } from '../techniques/course.ts';
import { networkAngle } from './core-input.ts';
import { BUTTONS, DemoError } from './demo.ts';
import { analyseDemo } from './index.ts';
import { checkDemoFile, readDemo } from './read-demo.ts';
import { ScriptedJumper } from './scripted-jumper.ts';
import { CLEAN, jumper, KZTIMER, kzTimerRun } from './testing/demos.ts';
import { PRIVATE, writeDem } from './testing/write-dem.ts';
import { writeReplay1, writeReplay2 } from './testing/write-replay.ts';

const { demo } = jumper().runUp(10).ducktap(1, 200).jump(CLEAN).wait(5);
const dem = writeDem(demo);
const recording = kzTimerRun();
const replays = { 1: writeReplay1(recording, KZTIMER), 2: writeReplay2(recording, KZTIMER) };

describe('a GoldSrc demo', () => {
  const withoutTime = ({ time, ...frame }) => frame;

  test('gives back every command and state, with those that only the server’s record holds', () => {
    const read = readDemo(dem);
    expect(read).toMatchObject({ complete: true, cutOff: false, kept: 1, maps: [{ name: 'kz_test' }] });
    expect(read.game.id).toBe('cs16');
    expect(read.frames.map(withoutTime)).toEqual(demo.frames.map(withoutTime));
    expect(read.frames.some(({ stamina }) => stamina > 0) && read.frames.some(({ inDuck }) => inDuck)).toBe(true);
  });

  test('without records, takes the stance from the eyes and stamina from the buttons', () => {
    const { frames } = readDemo(writeDem(demo, { records: false }));
    for (const [index, frame] of frames.entries()) {
      const { ducked, inDuck, stamina } = demo.frames[index];
      expect(frame).toMatchObject({ ducked, inDuck, stamina: expect.closeTo(stamina + 0.4, 0) });
    }
  });

  const readWith = (changes) =>
    readDemo(writeDem({ ...demo, frames: demo.frames.map((frame) => ({ ...frame, ...changes(frame) })) })).frames;

  test('plays a new weapon’s speed on the frame of the change, and a zoom’s on the next', () => {
    const slowedFrom = (weaponModel) =>
      readWith(({ number }) => number >= 50 && { weaponModel, record: { maxspeed: 220 } }).findIndex(
        ({ settings }) => settings.maxSpeed === 220,
      );
    expect([slowedFrom(7), slowedFrom(0)]).toEqual([49, 50]);
  });

  test('takes a speed of 0 for a camera’s hold if it came with the use key, and otherwise for no limit', () => {
    const speedAfter = (buttons) =>
      readWith(({ number }) => number === 50 && { buttons, record: { maxspeed: 0 } })[60].settings.maxSpeed;
    expect([speedAfter(BUTTONS.use), speedAfter(0)]).toEqual([0.05, 250]);
  });

  test('gives the server’s origin where the game drew a smoothed one', () => {
    const frames = readWith(({ number, origin: [x, y, z] }) => ({
      origin: [number === 80 ? x - 2.9601 : x, y, z],
      record: { 'origin[0]': x, 'origin[1]': y, 'origin[2]': z },
    }));
    expect(frames[80].origin).toEqual(demo.frames[80].origin);
  });

  test('is of Half-Life unless its folder is Counter-Strike’s', () => {
    const played = new ScriptedJumper(halfLife, { world: [FLOOR], start: resting(halfLife) }).wait(3).demo;
    expect(readDemo(writeDem(played)).game.id).toBe('half-life');
  });

  test('follows a change of map, and unscrambles its checksum', () => {
    const maps = [...demo.maps, { name: 'kz_next', checksum: 0xe7032a54 }];
    const read = readDemo(
      writeDem({ ...demo, maps, frames: demo.frames.map((f) => ({ ...f, map: +(f.number >= 50) })) }),
    );
    expect(read.maps).toEqual(maps);
    expect(read.frames.findIndex(({ map }) => map === 1)).toBe(50);
  });

  test('that is cut off gives the frames before the cut', () => {
    const read = readDemo(dem.subarray(0, dem.length >> 1));
    expect(read.cutOff).toBe(true);
    expect(read.frames.length).toBeGreaterThan(0.45 * demo.frames.length);
    expect(read.frames.map(withoutTime)).toEqual(demo.frames.slice(0, read.frames.length).map(withoutTime));
    expect(() => readDemo(dem.subarray(0, 600))).toThrow(/cut off or damaged before its first frame/);
  });

  test('that lacks frames is not complete', () => {
    const read = readDemo(writeDem({ ...demo, frames: demo.frames.filter(({ number }) => number % 3 === 0) }));
    expect(read).toMatchObject({ complete: false, kept: expect.closeTo(1 / 3, 1) });
  });

  test('has its angles cut to 16 bits, as the server got them', () => {
    expect(networkAngle(90.004)).toBe(90);
    expect(networkAngle(-90.004)).toBe(-90);
    expect(networkAngle(630)).toBe(-90);
  });
});

describe.each([1, 2])('a GOKZ replay of version %i', (version) => {
  test('gives each tick the command that led to it, and its velocity', () => {
    const read = readDemo(replays[version]);
    expect(read).toMatchObject({ mode: { name: 'KZTimer' }, maps: [{ name: 'kz_test' }], cutOff: false });
    expect(read.frames).toHaveLength(recording.frames.length);
    for (const { index, command, vx, vz, onGround, ducked } of recording.frames.slice(1)) {
      const velocity = [expect.closeTo(vx, 1), expect.anything(), expect.closeTo(vz, 1)];
      expect(read.frames[index]).toMatchObject({ side: command.side ?? 0, onGround, ducked, velocity });
    }
  });

  test('that is cut off gives the ticks before the cut', () => {
    const read = readDemo(replays[version].subarray(0, -30));
    expect(read.cutOff).toBe(true);
    expect(read.frames.length).toBeGreaterThan(recording.last - 10);
  });
});

test('nothing that identifies anyone comes out of a file', () => {
  for (const file of [dem, replays[1], replays[2]]) {
    expect(file.includes(PRIVATE)).toBe(true);
    const { game, ...read } = readDemo(file);
    expect(JSON.stringify([read, analyseDemo(file)])).not.toContain(PRIVATE);
    expect(JSON.stringify(analyseDemo(file).jumps)).not.toContain('kz_test');
  }
});

describe('other files are named, here and where a run is expected', () => {
  const padded = (start) => Buffer.concat([Buffer.from(start, 'latin1'), Buffer.alloc(2000)]);
  const quake3Block = (number) => Buffer.concat([Buffer.from(Int32Array.of(number, 20).buffer), Buffer.alloc(20, 7)]);
  test.each([
    ['a Source demo', padded('HL2DEMO\0')],
    ['a Counter-Strike 2 demo', padded('PBDEMS2\0')],
    ['a Quake III demo', Buffer.concat([30, 31, 32].map(quake3Block))],
    ['an HLTV demo', writeDem(demo, { hltv: true })],
    ['a Bunnymod XT script', Buffer.from('version 1\r\nframes\r\n')],
    ['a KZTimer recording', padded('\x0d\xf0\xad\xba')],
    ['a Source map', padded('VBSP')],
    ['a map of one of the Quake games', padded('IBSP.')],
    ['a CS 1.6 or Half-Life map', padded('\x1e\0\0\0')],
    ['an archive', padded('PK\x03\x04')],
  ])('%s', (name, file) => {
    expect(() => readDemo(file)).toThrow(`This is ${name}`);
    expect(() => readRun(file)).toThrow(`This is ${name}`);
  });

  test('a demo is sent to the page that opens it, and a run to the lab', () => {
    expect(() => readRun(dem)).toThrow(/CS 1.6 or Half-Life demo.*Your demo/);
    expect(() => readRun(replays[1])).toThrow(/GOKZ replay.*Your demo/);
    expect(() => readDemo(Buffer.from('{"version": 1}'))).toThrow(/not a demo.*lab/);
  });
});

test('a demo over the limit, or of another protocol, is refused from its first bytes', () => {
  expect(() => checkDemoFile(dem.subarray(0, 600), 512 * 2 ** 20)).not.toThrow();
  expect(() => checkDemoFile(dem.subarray(0, 600), 512 * 2 ** 20 + 1)).toThrow('limit of 512 MB');
  const old = Buffer.from(dem);
  old.writeInt32LE(43, 12);
  expect(() => readDemo(old)).toThrow('network protocol 43');
});

test.each([
  ['demo', dem],
  ['replay of version 1', replays[1]],
  ['replay of version 2', replays[2]],
])('a damaged %s gives a message, or finite numbers and runs that play', (_, file) => {
  // Half of the damage falls in the header and the tables, where it does most.
  const place = fc.oneof(fc.nat(Math.min(1500, file.length - 1)), fc.nat(file.length - 1));
  const damage = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 60, size: 'max' });
  const property = fc.property(damage, fc.nat(4 * file.length), (changes, length) => {
    const damaged = Buffer.from(file);
    for (const [at, byte] of changes) damaged[at] = byte;
    try {
      const report = analyseDemo(damaged.subarray(0, length));
      JSON.stringify(report, (name, value) =>
        typeof value === 'number' && !Number.isFinite(value) ? expect.unreachable(name) : value,
      );
      for (const { run } of report.jumps) if (run) simulate(run);
    } catch (error) {
      if (!(error instanceof DemoError)) throw error;
    }
  });
  fc.assert(property, { seed: 16, numRuns: 150 });
});
