import { expect, it } from 'vitest';
import { MapWorld, readMap } from '../maps/index.ts';
import { writeMap } from '../maps/testing/write-map.ts';
import { YARD } from '../maps/testing/yard.ts';
import { cs16 } from '../movement/index.ts';
import { DemoRecorder } from './demo-recorder.ts';
import { agreementOf, freeReplay, goneEntities, mapIndexOf, worldOfDemo } from './map-replay.ts';

const map = readMap(writeMap(YARD));
const CRATE = 3;

/** Stands for five frames, then runs and hops straight at the crate, in a world without these entities. */
function demoWithout(gone) {
  const recorder = new DemoRecorder(cs16, { world: new MapWorld(map, gone), start: { origin: [0, 0, 36] } });
  for (let frame = 0; frame < 200; frame++) {
    recorder.step({ msec: 10, yaw: 45, forward: frame < 5 ? 0 : 250, jump: frame === 20 });
  }
  return { ...recorder.demo, maps: [{ name: 'yard', checksum: map.checksum }] };
}

it('knows a demo’s map by its checksum', () => {
  const indexAmong = (...checksums) => mapIndexOf({ maps: checksums.map((checksum) => ({ checksum })) }, map);
  expect([indexAmong(1, map.checksum), indexAmong(1), indexAmong(0)]).toEqual([1, -1, 0]);
});

it('leaves out an entity that the player walked through, but not one that they leant on', () => {
  expect([goneEntities(demoWithout([CRATE]), map), goneEntities(demoWithout([]), map)]).toEqual([[CRATE], []]);
});

it('matches every frame on the right world, and counts the misses on another', () => {
  const demo = demoWithout([CRATE]);
  expect(agreementOf(demo, worldOfDemo(demo, map))).toEqual({ tested: 195, matched: 195 });
  expect(freeReplay(demo, worldOfDemo(demo, map))).toEqual({
    followed: 195,
    frames: 195,
    drift: expect.toSatisfy((drift) => drift <= 1 / 128),
    restarts: 0,
  });
  expect(agreementOf(demo, new MapWorld(map)).matched).toBeLessThan(180);
  expect(freeReplay(demo, new MapWorld(map)).followed).toBeLessThan(195);
});

it('does not take the state from before the server’s first answer for a walk through an entity', () => {
  const demo = demoWithout([]);
  demo.frames[0].origin = new MapWorld(map).solids.find(({ index }) => index === CRATE).model.maxs;
  expect(goneEntities(demo, map)).toEqual([]);
});

it('takes up a free replay again after a death and a teleport, but not after it is lost', () => {
  const life = demoWithout([CRATE]);
  const frames = [...life.frames, { ...life.frames[199], alive: false }, ...life.frames, ...life.frames];
  const demo = { ...life, frames: frames.map((frame, number) => ({ ...frame, number })) };
  expect(freeReplay(demo, worldOfDemo(demo, map))).toMatchObject({ followed: 593, frames: 593, restarts: 2 });
  expect(freeReplay(demo, new MapWorld(map))).toMatchObject({ frames: 593, restarts: 0 });
});

it('does not test frames after a gap, or while the player is dead', () => {
  const demo = demoWithout([CRATE]);
  demo.frames.splice(50, 1);
  demo.frames[100].alive = false;
  expect(agreementOf(demo, worldOfDemo(demo, map))).toEqual({ tested: 191, matched: 191 });
});
