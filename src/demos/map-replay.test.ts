import { expect, it } from 'vitest';
import { MapWorld, readMap } from '../maps/index.ts';
import { writeMap } from '../maps/testing/write-map.ts';
import { YARD } from '../maps/testing/yard.ts';
import { cs16 } from '../movement/index.ts';
import { BUTTONS } from './demo.ts';
import { agreementOf, freeReplay, goneEntities, mapIndexOf, worldOfDemo } from './map-replay.ts';

const map = readMap(writeMap(YARD));
const CRATE = 3;
const settings = {};

/** Runs and hops straight at the crate, in a world without these entities. */
function demoWithout(gone) {
  const simulation = cs16.start({ world: new MapWorld(map, gone), start: { origin: [0, 0, 36] } });
  const frames = Array.from({ length: 200 }, (_, number) => {
    const jump = number === 20;
    const command = { msec: 10, pitch: 0, yaw: 45, forward: 250, side: 0, up: 0 };
    simulation.step({ ...command, jump });
    const { origin, velocity } = simulation.snapshot();
    const recorded = { number, map: 0, alive: true, buttons: jump ? BUTTONS.jump : 0, punch: [0, 0, 0], settings };
    return { ...simulation.player, ...command, ...recorded, origin, velocity };
  });
  return { game: cs16, maps: [{ name: 'yard', checksum: map.checksum }], frames };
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
  expect(agreementOf(demo, worldOfDemo(demo, map))).toEqual({ tested: 199, matched: 199 });
  expect(freeReplay(demo, worldOfDemo(demo, map))).toEqual({ followed: 195, frames: 195, drift: 0 });
  expect(agreementOf(demo, new MapWorld(map)).matched).toBeLessThan(180);
  expect(freeReplay(demo, new MapWorld(map)).followed).toBeLessThan(195);
});

it('does not test frames after a gap, or while the player is dead', () => {
  const demo = demoWithout([CRATE]);
  demo.frames.splice(50, 1);
  demo.frames[100].alive = false;
  expect(agreementOf(demo, worldOfDemo(demo, map))).toEqual({ tested: 195, matched: 195 });
});
