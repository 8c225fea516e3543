import { expect, test } from 'vitest';
import { cpm, GAMES, halfLife, source } from '../../movement/index.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { hopping, timedJumps } from '../../techniques/hop.ts';
import { bestStrafer, circling, steadyMouse } from '../../techniques/strafe.ts';
import { Attempt } from '../attempt.ts';
import { demonstration, setupAt } from '../course/course.ts';
import { STATIONS } from '../course/stations.ts';
import { forecast } from './air-ledger.ts';
import { strafeGuide } from './strafe-guide.ts';

/** The report on the last of several hops. */
function hop(game, pilotOf, { speed = 300, late = 0, hops = 1, world = [FLOOR] } = {}) {
  const attempt = new Attempt(game, { world, start: resting(game, { speed }) });
  const pilot = hopping(timedJumps(late), pilotOf({ game, msec: attempt.msec, keys: game.air.strafeKeys }));
  attempt.step({ msec: attempt.msec });
  for (let done = 0; done < hops; done++) {
    const { report } = attempt.coach;
    while (attempt.coach.report === report) attempt.step(pilot(attempt.simulation));
  }
  return attempt.coach.report;
}

const ideal = (hands) => bestStrafer(hands, circling());
const idle =
  ({ msec }) =>
  (_, buttons) => ({ msec, ...buttons });

test.each(GAMES)('an ideal hop in $name is clean', (game) => {
  const report = hop(game, ideal, { speed: 250 });
  expect(report.verdict).toMatchObject({ good: true });
  expect(report.efficiency).toBeGreaterThan(0.85);
});

test('a late hop is told how late, and what that cost', () => {
  const sloppy = (hands) => (sim, buttons) => (sim.player.onGround ? idle(hands) : ideal(hands))(sim, buttons);
  expect(hop(halfLife, sloppy, { late: 2, hops: 2 }).verdict.text).toBe('2 frames late: 8% lost');
});

test('a jump above the cap is blamed on the cap', () => {
  expect(hop(halfLife, ideal, { speed: 625 }).verdict.text).toBe('Jumped above the cap of 544: 41% lost');
});

test.each([
  ['No side key', idle],
  ['Turned too slowly', (hands) => steadyMouse(hands, circling(), 30)],
  ['Turned too fast', (hands) => steadyMouse(hands, circling(), 900)],
])('poor strafing is named: %s', (cause, pilot) => {
  expect(hop(halfLife, pilot).verdict.text).toContain(cause);
});

test.each(GAMES)('a jump on the spot in $name misses nothing', (game) => {
  expect(hop(game, idle, { speed: 0 }).verdict).toEqual({ text: 'A jump on the spot: no speed to lose', good: true });
});

test('coasting is right just under the cap, and a miss well under it', () => {
  expect(hop(halfLife, idle, { speed: 562 }).verdict.text).toContain('Just under the cap of 544');
  expect(hop(halfLife, idle, { speed: 500 }).verdict.text).toContain('No side key');
});

test('a late ducktap on a level floor is told how late', () => {
  const attempt = new Attempt(halfLife, { world: [FLOOR], start: resting(halfLife, { speed: 900 }) });
  for (const wait of [0, 3]) {
    for (let frame = 0; frame < wait; frame++) attempt.step({ msec: 10 });
    attempt.step({ msec: 10, duck: true });
    do attempt.step({ msec: 10 });
    while (!attempt.last.onGround);
  }
  expect(attempt.coach.report.verdict.text).toBe('3 frames late: 12% lost');
});

test.each(STATIONS)('the coach finds no fault with any game’s demonstration of $id', (station) => {
  for (const game of GAMES) {
    const attempt = new Attempt(game, setupAt(station, game));
    for (const command of demonstration(station, game)?.run.commands ?? []) {
      attempt.step(command);
      const verdict = attempt.coach.report?.verdict;
      if (verdict) expect(verdict.good, `${game.name}: ${verdict.text}`).toBe(true);
    }
  }
});

test('a wall is blamed for the speed that it takes', () => {
  const wall = {
    box: [
      [100, -999, 0],
      [200, 999, 200],
    ],
  };
  expect(hop(halfLife, idle, { world: [FLOOR, wall] }).verdict.text).toBe('Ran into something: 100% lost');
});

test.each([halfLife, source])('the guide’s zone is exactly where the view gains speed in $name', (game) => {
  const sim = game.start({ world: [], start: { origin: [0, 0, 0], velocity: [400, 0, 0] } });
  for (const side of [-400, 400]) {
    const command = { msec: 10, side, yaw: 7 };
    const { from, best, to } = strafeGuide(sim, command);
    const gain = (turn) => {
      const trial = sim.copy();
      trial.step({ ...command, yaw: 7 + turn });
      return Math.hypot(trial.player.velocity.x, trial.player.velocity.y) - 400;
    };
    const inward = 0.1 * Math.sign(to - from);
    expect([from - inward, from + inward, to - inward, to + inward].map((turn) => gain(turn) > 1e-9)).toEqual([
      false,
      true,
      true,
      false,
    ]);
    expect(gain(best)).toBeGreaterThan(Math.max(gain(best - 0.1), gain(best + 0.1)));
  }
});

test('the guide and the coach know that CPM brakes harder than it pushes', () => {
  const sim = cpm.start({ world: [], start: { origin: [0, 0, 0], velocity: [400, 0, 0] } });
  const command = { msec: 8, forward: 127, side: -127 };
  const expected = (yaw) => forecast(sim, { ...command, yaw }).expected;
  const { to } = strafeGuide(sim, command);
  expect([expected(to - 0.05) > 400, expected(to + 0.05) > 400]).toEqual([true, false]);
  expect(expected(135)).toBeCloseTo(400 - 2.5 * 320 * 0.008, 1);
});
