import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cs16 } from '../../movement/index.ts';
import { MapError, MapWorld, readMap, wallsIn } from '../index.ts';
import { writeMap } from '../testing/write-map.ts';
import { GROUND, YARD } from '../testing/yard.ts';
import { HEADER_BYTES, LUMP_NAMES } from './lumps.ts';

const FILE = writeMap(YARD);

/** A copy of the file with one lump changed. The change gets a view that begins at that lump. */
function edited(name, change, file = FILE) {
  const copy = file.slice();
  const start = new DataView(copy.buffer).getInt32(4 + 8 * LUMP_NAMES.indexOf(name), true);
  change(new DataView(copy.buffer, start));
  return copy;
}

it('reads entities and spawn points', () => {
  const map = readMap(FILE);
  expect(map.entities[4].get('speed')).toBe('600');
  expect(map.spawns).toEqual([{ origin: [0, 0, 37], yaw: 90 }]);
  expect(map.models).toHaveLength(5);
});

it('reads the single angle of older maps, and braces inside a value', () => {
  const keys = { classname: 'info_player_deathmatch', message: '{grate} {', angle: '270', origin: ' 1  2 3' };
  const map = readMap(writeMap({ world: [GROUND], entities: [{ keys }] }));
  expect(map.spawns).toEqual([{ origin: [1, 2, 4], yaw: 270 }]);
});

it('gives the inverted CRC-32 of all but the entities', () => {
  const entityBytes = new DataView(FILE.buffer).getInt32(8, true);
  expect(readMap(FILE).checksum).toBe(~crc32(FILE.subarray(HEADER_BYTES + entityBytes)) >>> 0);
});

it('reads a file that lies inside a larger buffer', () => {
  const shifted = Uint8Array.from([1, 2, 3, ...FILE]).subarray(3);
  expect(readMap(shifted).checksum).toBe(readMap(FILE).checksum);
});

describe('a file that cannot be opened', () => {
  const starting = (text) => new TextEncoder().encode(text.padEnd(200, '\0'));

  it.each(
    [
      [starting('VBSP\x14'), 'a Source map'],
      [starting('IBSP.'), 'one of the Quake games'],
      [starting('\x1d'), 'one of the Quake games'],
      [starting('HLDEMO'), 'Half-Life demo'],
      [starting('PK\x03\x04'), 'Unpack it first'],
      [new Uint8Array(0), 'not a map'],
      [new Uint8Array(64 * 2 ** 20 + 1), 'The limit is 64 MB'],
      [FILE.slice(0, 50), 'cut off'],
      [FILE.slice(0, -1), 'cut off'],
      [edited('planes', (view) => view.setFloat32(0, NaN, true)), 'not a number'],
      [edited('clip nodes', (view) => view.setInt16(4, 0, true)), 'tree of clip nodes never ends'],
      [edited('nodes', (view) => view.setInt16(6, 30_000, true)), 'outside its table of nodes'],
      [edited('nodes', (view) => view.setInt16(6, -30_000, true)), 'outside its table of leaves'],
      [edited('clip nodes', (view) => view.setInt32(0, -1, true)), 'outside its table of planes'],
      [edited('leaves', (view) => view.setInt32(0, 0, true)), 'no contents'],
    ].map(([file, message]) => [message, file]),
  )('is refused with "%s"', (message, file) => {
    expect(() => readMap(file)).toThrow(message);
  });

  it('is refused if its nodes share children so that a walk could take for ever', () => {
    const chained = edited('clip nodes', (view) => {
      for (let node = 1; node < 40; node++) for (const at of [4, 6]) view.setInt16(8 * node + at, node - 1, true);
    });
    expect(() => readMap(edited('models', (view) => view.setInt32(40, 39, true), chained))).toThrow('tangled');
  });
});

it('either refuses a map with random damage, or can play it', () => {
  const places = fc.oneof(fc.nat(HEADER_BYTES), fc.noBias(fc.nat(FILE.length - 1)));
  const damage = fc.array(fc.tuple(places, fc.nat(255)), { minLength: 1, maxLength: 30 });
  let played = 0;
  const holds = (changes) => {
    const file = FILE.slice();
    for (const [at, byte] of changes) file[at] = byte;
    try {
      const world = new MapWorld(readMap(file));
      const simulation = cs16.start({ world, start: { origin: [0, 0, 37] } });
      for (let frame = 0; frame < 40; frame++) simulation.step({ msec: 50, yaw: 90, forward: 400, duck: frame > 30 });
      expect(simulation.snapshot().origin.every(Number.isFinite)).toBe(true);
      wallsIn(world, [
        [-300, -99, -99],
        [99, 99, 99],
      ]);
      played++;
    } catch (error) {
      if (!(error instanceof MapError)) throw error;
    }
  };
  fc.assert(fc.property(damage, holds), { seed: 1, numRuns: 300 });
  expect(played).toBeGreaterThan(30);
});
