import { randomLcg } from 'd3-random';
import { expect, test } from 'vitest';
import { hl2, source } from '../movement/games/index.ts';
import { FLOOR, resting } from './course.ts';
import { hopping, timedJumps, wheelJumps, wheelOdds } from './hop.ts';

/** How many frames of friction each landing got. It gives up on a player who stays down. */
function waits(jumpKey, landings) {
  const sim = source.start({ settings: { autoBhop: false }, world: [FLOOR], start: resting(source) });
  const found = [];
  sim.step({ msec: 10, jump: true });
  for (let wait = 0; found.length < landings && wait < 200; ) {
    const wasOnGround = sim.player.onGround;
    sim.step({ msec: 10, jump: jumpKey(sim) });
    if (!wasOnGround) wait = 0;
    else if (sim.player.onGround) wait++;
    else found.push(wait);
  }
  return found;
}

test.each([0, 1, 5])('a timed jump waits %i frames on every landing', (late) => {
  expect(waits(timedJumps(late), 3)).toEqual([late, late, late]);
});

/** The ticks on which Half-Life 2's player leaves the floor. */
function takeOffs(pilot, settings) {
  const sim = hl2.start({ settings, world: [FLOOR], start: resting(hl2) });
  return Array.from({ length: 400 }, (_, tick) => tick).filter(() => {
    const fell = sim.player.velocity.z <= 0;
    sim.step(pilot(sim));
    return fell && sim.player.velocity.z > 0;
  });
}

test.each([
  [15, false],
  [15, true],
  [10, false],
  [7.8125, false],
])('in Half-Life 2 at %d ms, with duck %s, timed jumps are as early as the game’s own auto-hop', (msec, duck) => {
  const keys = (_, buttons) => ({ msec, duck, ...buttons });
  const earliest = takeOffs((sim) => keys(sim, { jump: true }), { autoBhop: true });
  expect(earliest.length).toBeGreaterThan(4);
  expect(takeOffs(hopping(timedJumps(), keys), {})).toEqual(earliest);
});

test.each([
  [25, 1 / 4],
  [100 / 3, 1 / 3],
  [50, 1 / 2],
  [80, 1 / 5],
])('a wheel at %d notches a second makes a share of %d of the hops perfect', (rate, share) => {
  const perfect = waits(wheelJumps(rate, 10, randomLcg(1)), 2000).filter((wait) => wait === 0);
  expect(perfect.length / 2000).toBeCloseTo(share, 1.3);
  expect(wheelOdds(rate, 10)).toBeCloseTo(share);
});

test('a notch on every other frame is never more than one frame late', () => {
  expect(new Set(waits(wheelJumps(50, 10, randomLcg(1)), 100))).toEqual(new Set([0, 1]));
});

test('a notch on every frame is one long press, and never jumps', () => {
  expect(waits(wheelJumps(100, 10, randomLcg(1)), 1)).toEqual([]);
});

test('the seed alone decides which wheel hops are lucky', () => {
  expect(waits(wheelJumps(30, 10, randomLcg(7)), 20)).toEqual(waits(wheelJumps(30, 10, randomLcg(7)), 20));
  expect(waits(wheelJumps(30, 10, randomLcg(7)), 20)).not.toEqual(waits(wheelJumps(30, 10, randomLcg(8)), 20));
});
