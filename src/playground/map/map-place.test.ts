import { expect, it } from 'vitest';
import { MapWorld, readMap } from '../../maps/index.ts';
import { writeMap } from '../../maps/testing/write-map.ts';
import { GROUND, YARD } from '../../maps/testing/yard.ts';
import { cs16, halfLife, simulate, vq3 } from '../../movement/index.ts';
import { runOf } from '../../movement/testing/runs.ts';
import { stock } from '../../my-game/my-game.ts';
import { readLink } from '../links.ts';
import { Playground } from '../playground.ts';
import { DEFAULT_PREFERENCES } from '../preferences.ts';
import { mapPlaces } from './map-place.ts';

const world = new MapWorld(readMap(writeMap(YARD)));

function playing([place] = mapPlaces('yard', world, stock(cs16))) {
  const playground = new Playground(place, place.home, DEFAULT_PREFERENCES);
  playground.play();
  return playground;
}

function hold(playground, frames, command) {
  for (let frame = 0; frame < frames; frame++) playground.attempt.step({ msec: 10, ...command });
}

it('opens in the reader’s game if that plays maps, and a surf map with a surf server’s settings', () => {
  const homeOf = (name, game) => mapPlaces(name, world, stock(game))[0].home.name;
  expect([homeOf('yard', halfLife), homeOf('yard', vq3), homeOf('surf_yard', cs16)]).toEqual([
    'Half-Life',
    'CS 1.6',
    'CS 1.6 surf',
  ]);
});

it('changes only between the games that play maps', () => {
  const playground = playing();
  playground.switchGame(stock(vq3));
  expect(playground.game).toBe(cs16);
  playground.trigger('game');
  expect(playground.game).toBe(halfLife);
});

it('turns the view as a teleport says', () => {
  const playground = playing();
  expect(playground.look.yaw).toBe(90);
  playground.buttons.of('forward').press('KeyW');
  for (let frame = 0; frame < 400 && playground.look.yaw === 90; frame++) playground.tick(10);
  expect([Math.abs(playground.look.yaw), playground.attempt.last.y]).toEqual([180, -100]);
});

it('stays on the map after forgetting old frames', () => {
  const playground = playing();
  hold(playground, 6100, { yaw: 18, forward: 20 });
  expect(playground.attempt.recording.last).toBeLessThan(6000);
  expect(playground.attempt.last.onGround).toBe(true);
});

it('gives the lab the last moves among the nearby walls, unless they need the map', () => {
  const playground = playing();
  hold(playground, 300, { forward: 400 });
  const { data, columns } = simulate(playground.runForLab());
  expect(data.at(-columns.length)).toBeCloseTo(playground.attempt.last.x, 1);
  playground.restart();
  hold(playground, 110, { yaw: 90, forward: 400 });
  expect(playground.runForLab()).toBeUndefined();
});

it('starts where a run does, with that run played on the map as the ghost', () => {
  const run = runOf(cs16, [{ msec: 10, frames: 100, forward: 400 }], { origin: [100, 230, 36.03125] });
  const places = mapPlaces('yard', world, stock(cs16), run);
  expect(places.map(({ id }) => id)).toEqual(['map-run', 'map']);
  expect(playing(places).demonstration.frames.at(-1).x).toBeCloseTo(184, 1);
});

it('refuses a map without a spawn point', () => {
  const empty = new MapWorld(readMap(writeMap({ world: [GROUND] })));
  expect(() => mapPlaces('empty', empty, stock(cs16))).toThrow('no spawn point');
});

it('is named in a link by its checksum', () => {
  expect(readLink('https://example.org/play/?map=123&gone=4-56').map).toEqual({ checksum: 123, gone: [4, 56] });
});
