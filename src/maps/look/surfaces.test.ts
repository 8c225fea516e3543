import fc from 'fast-check';
import { expect, it } from 'vitest';
import { box } from '../../movement/testing/runs.ts';
import { Vector } from '../../movement/vector.ts';
import { MapError, MapWorld, readMap } from '../index.ts';
import { writeMap } from '../testing/write-map.ts';
import { GROUND, YARD } from '../testing/yard.ts';
import { lookOf } from './surfaces.ts';

const lookAt = (file) => lookOf(new MapWorld(readMap(file)));
const FILE = writeMap(YARD);

it('sorts faces by what they do', () => {
  expect([...lookAt(FILE).surfaces.keys()].sort()).toEqual(['ladder', 'push', 'solid', 'teleporter']);
});

it.each([
  [{ classname: 'func_wall', rendermode: '2', renderamt: '90' }, ['glass']],
  [{ classname: 'func_wall', rendermode: '2', renderamt: '0' }, []],
  [{ classname: 'func_illusionary' }, ['decor']],
  [{ classname: 'func_water', skin: '-5' }, ['lava']],
  [{ classname: 'func_buyzone' }, []],
])('draws %j as %j', (keys, kinds) => {
  const file = writeMap({ world: [GROUND], entities: [{ keys, brushes: [box([0, 0, 0], [9, 9, 9])] }] });
  expect([...lookAt(file).surfaces.keys()]).toEqual(['solid', ...kinds]);
});

it('winds every triangle anticlockwise about its normal', () => {
  const { positions, normals } = lookAt(FILE).surfaces.get('solid');
  const read = (list, at) => new Vector().read(list.slice(at, at + 3));
  for (let at = 0; at < positions.length; at += 9) {
    const [b, c] = [3, 6].map((step) => read(positions, at + step).addScaled(read(positions, at), -1));
    expect(new Vector().cross(b, c).dot(read(normals, at))).toBeGreaterThan(0);
  }
});

it('gives each corner its own sample of the light', () => {
  const { surfaces, light } = lookAt(writeMap({ world: [GROUND] }));
  const { positions, normals, lightPlaces } = surfaces.get('solid');
  const onTop = lightPlaces.flatMap((_, corner) => (normals[3 * corner + 2] === 1 ? [corner] : []));
  expect(onTop).toHaveLength(6);
  for (const corner of onTop) {
    const x = Math.floor(lightPlaces[2 * corner] * light.width);
    const y = Math.floor(lightPlaces[2 * corner + 1] * light.height);
    expect(light.pixels[4 * (y * light.width + x)]).toBe(positions[3 * corner] < 0 ? 100 : 180);
  }
});

it('either refuses a map with random damage, or gives finite triangles', () => {
  const damage = fc.array(fc.tuple(fc.noBias(fc.nat(FILE.length - 1)), fc.nat(255)), { minLength: 1, maxLength: 20 });
  let drawn = 0;
  const holds = (changes) => {
    const file = FILE.slice();
    for (const [at, byte] of changes) file[at] = byte;
    try {
      const numbers = [...lookAt(file).surfaces.values()].flatMap((surface) => Object.values(surface).flat());
      expect(numbers.every(Number.isFinite)).toBe(true);
      drawn++;
    } catch (error) {
      if (!(error instanceof MapError)) throw error;
    }
  };
  fc.assert(fc.property(damage, holds), { seed: 1, numRuns: 200 });
  expect(drawn).toBeGreaterThan(30);
});
