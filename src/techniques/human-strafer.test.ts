import { max, pairs } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { jumpIn, jumpSpans } from '../lab/replay/jumps.ts';
import { cs16, csgo, GAMES, halfLife, hl2, source, tf2, vq3, washoi } from '../movement/games/index.ts';
import { Recorder } from '../recording/recorder.ts';
import { block, FLOOR, resting } from './course.ts';
import { hopping, timedJumps } from './hop.ts';
import { humanStrafer } from './human-strafer.ts';
import { jumpStats } from './jump-stats.ts';

function hop(game, strafing, { seconds = 1, late = 0, speed = game.ground.runSpeed, world = [FLOOR] } = {}) {
  const msec = game.frame.usualMsec;
  const recorder = new Recorder(game, { world, start: resting(game, { speed }) });
  recorder.step({ msec, forward: game.keyMove });
  const pilot = hopping(timedJumps(late), humanStrafer({ game, msec, keys: game.air.strafeKeys }, strafing));
  recorder.play(Math.round((1000 * seconds) / msec), () => pilot(recorder.simulation));
  const { recording } = recorder;
  const flights = jumpSpans(recording).map((span) => jumpIn(recording, span).flight);
  const commands = recording.frames.slice(2).map(({ command }) => command);
  return { recording, flights, commands, stats: flights.map((flight) => jumpStats(game, recording, flight)) };
}

const pressesOf = (commands) =>
  commands.map(({ side }) => Math.sign(side)).filter((side, at, all) => side !== all[at - 1]);
const changesOf = (values) => pairs(values, (before, after) => after - before);

test('perfect hops in Half-Life 2 measure as level and of full height, though no frame ends on the floor', () => {
  const { recording } = hop(hl2, { strafes: 1 }, { seconds: 1.5 });
  expect(recording.frames.slice(2, 40).some(({ onGround }) => onGround)).toBe(false);
  const jumps = jumpSpans(recording).map((span) => jumpIn(recording, span));
  expect(jumps.map(({ rise, flight }) => [rise, Math.round(flight.height)])).toEqual([
    [0, 56],
    [0, 56],
  ]);
});

describe.each(GAMES)('in $name with stock settings', (game) => {
  test.each([1, 2, 3, 6])('%i strafes a jump are as many whole presses, on alternate sides', (strafes) => {
    for (const style of [{}, { sync: 0.6 }, { sync: 0.6, mouse: 'early' }]) {
      const { flights, commands, stats } = hop(game, { strafes, ...style }, { seconds: 3 });
      const presses = pressesOf(commands.slice(0, flights[2].landing.index - 1));
      expect(presses).toEqual(Array.from({ length: 3 * strafes }, (_, press) => (press % 2 ? 1 : -1)));
      expect(stats.slice(0, 3).map((each) => each.strafes)).toEqual([strafes, strafes, strafes]);
    }
  });

  test.each([1, 2, 4])('a jump of %i strafes gains speed', (strafes) => {
    const { flights, stats } = hop(game, { strafes });
    expect(flights[0].landing.speed).toBeGreaterThan(stats[0].prestrafe + 5);
  });

  test.each([1, 2, 4])('with %i strafes the mouse never jerks', (strafes) => {
    const rates = changesOf(hop(game, { strafes }, { seconds: 4 }).commands.map(({ yaw }) => yaw));
    // Changing from rest to the top rate takes at least 25 ms.
    const allowed = (max(rates, Math.abs) * game.frame.usualMsec) / 25;
    expect(max(changesOf(rates), Math.abs)).toBeLessThan(allowed);
  });

  test.each([1, 2, 3])('a chain of %i strafes a jump stays within 5° of its line', (strafes) => {
    const { x, y } = hop(game, { strafes }, { seconds: 6 }).recording.frames.at(-1);
    expect(Math.abs(y / x)).toBeLessThan(Math.tan((5 * Math.PI) / 180));
  });
});

test.each([halfLife, cs16, source, csgo, tf2])('$name reports the sync asked for', (game) => {
  for (const mouse of ['late', 'early'])
    for (const sync of [0.6, 0.7, 0.8])
      expect(Math.abs(hop(game, { strafes: 4, sync, mouse }).stats[0].sync - sync)).toBeLessThan(0.05);
});

test.each([vq3, washoi])('$name does too, once the player is fast enough to miss', (game) => {
  for (const sync of [0.5, 0.6])
    expect(Math.abs(hop(game, { strafes: 2, sync }, { speed: 550 }).stats[0].sync - sync)).toBeLessThan(0.05);
});

test('a worse sync gains less', () => {
  const [best, worse, worst] = [1, 0.8, 0.6].map((sync) => hop(cs16, { strafes: 6, sync }).flights[0].landing.speed);
  expect([best > worse, worse > worst]).toEqual([true, true]);
});

test('a late hop adds no press', () => {
  const { flights, commands } = hop(halfLife, { strafes: 1, first: -1 }, { seconds: 3, late: 4 });
  expect(pressesOf(commands.slice(0, flights[2].landing.index - 1))).toEqual([0, 1, -1, 1]);
});

test('over a gap, the strafes are done by the time the feet are level with the edge', () => {
  const { recording } = hop(cs16, { strafes: 5 }, { world: [block([-99, 20], [-99, 0])] });
  const above = recording.frames.slice(2).filter(({ feet }) => feet >= 0);
  expect(pressesOf(above.map(({ command }) => command))).toHaveLength(5);
});
