import { expect, test } from 'vitest';
import { cpm, csgo, GAMES, halfLife, hl2, source, tf2 } from '../../movement/index.ts';
import { stock } from '../../my-game/my-game.ts';
import { PRESETS } from '../../my-game/presets.ts';
import { backHopper } from '../../techniques/back-hop.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { hopping, timedJumps } from '../../techniques/hop.ts';
import { rocketJumper } from '../../techniques/rocket-jump.ts';
import { bestStrafer, circling, steadyMouse } from '../../techniques/strafe.ts';
import { Attempt } from '../attempt.ts';
import { COURSE } from '../course/course.ts';
import { jumpCap } from '../jump-cap.ts';
import { forecast } from './air-ledger.ts';
import { strafeGuide } from './strafe-guide.ts';

/** The report on the last of several hops. */
function hop(game, pilotOf, { speed = 300, late = 0, hops = 1, world = [FLOOR], settings = {} } = {}) {
  const attempt = new Attempt({ ...stock(game), settings }, { world, settings, start: resting(game, { speed }) });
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
  const attempt = new Attempt(stock(halfLife), { world: [FLOOR], start: resting(halfLife, { speed: 900 }) });
  for (const wait of [0, 3]) {
    for (let frame = 0; frame < wait; frame++) attempt.step({ msec: 10 });
    attempt.step({ msec: 10, duck: true });
    do attempt.step({ msec: 10 });
    while (!attempt.last.onGround);
  }
  expect(attempt.coach.report.verdict.text).toBe('3 frames late: 12% lost');
});

test.each(COURSE)('the coach finds no fault with any game’s demonstration of $id', (place) => {
  for (const game of GAMES) {
    const { setup, demonstration } = place.visit(stock(game));
    const attempt = new Attempt(stock(game), setup);
    for (const command of demonstration?.run.commands ?? []) {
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

/** Every verdict on a pilot's first four seconds. */
function verdicts(mine, pilot) {
  const attempt = new Attempt(mine, { world: [FLOOR], settings: mine.settings, start: resting(mine.game) });
  const reports = new Set();
  while (attempt.last.time < 4) {
    attempt.step(pilot(attempt.simulation));
    if (attempt.coach.report) reports.add(attempt.coach.report);
  }
  return [...reports].map(({ verdict }) => verdict.text);
}

test('the cap follows the server’s settings and the class', () => {
  const capOf = (name) => jumpCap(PRESETS.find(({ mine }) => mine.name === name).mine)?.above;
  const names = ['Half-Life', 'Half-Life AG', 'CS 1.6', 'CS:GO, 64 tick', 'CS:GO surf', 'TF2, scout', 'Half-Life 2'];
  expect(names.map(capOf)).toEqual([544, undefined, 300, 286, undefined, 480, 285]);
  expect(hop(halfLife, ideal, { speed: 625, settings: { bhopCap: false } }).verdict.good).toBe(true);
});

test('a cap that only trims is no fault, and a late hop is counted in ticks', () => {
  expect(hop(csgo, ideal, { speed: 250, hops: 3 }).verdict).toEqual({
    text: 'Over the cap: a hop keeps 286 of this',
    good: true,
  });
  expect(hop(csgo, ideal, { speed: 250, hops: 2, late: 1 }).verdict.text).toMatch(/^1 tick late/);
});

test('a back hopper is never told to strafe, and one who turns forwards again is told so', () => {
  const hopper = (more) => backHopper({ game: hl2, msec: 15, jumps: 4, ...more });
  for (const ducked of [true, false])
    expect(verdicts(stock(hl2), hopper({ ducked })).slice(1)).toEqual(
      Array(3).fill(expect.stringMatching(/^Back hop: \+/)),
    );
  expect(verdicts(stock(hl2), hopper({ style: 'forwards' }))[1]).toMatch(/^Looked forwards while over the cap/);
});

test('a soldier is told to duck only if they did not, and a scout what a second jump cost', () => {
  const soldier = (legs) => verdicts(stock(tf2), rocketJumper({ game: tf2, msec: 15, legs }))[0];
  expect(soldier('stand')).toBe('The blast took you 108 units up. Ducked, you would go higher');
  expect(soldier('duck')).toMatch(/^The blast took you 21\d units up$/);
  expect(soldier('crouch-jump')).toMatch(/^A hard landing: \d+ health lost$/);
  let tick = 0;
  const scout = () => ({ msec: 15, forward: ++tick < 60 ? 450 : 0, jump: tick === 60 || tick === 80 });
  expect(verdicts({ ...stock(tf2), settings: { class: 'scout' } }, scout)).toEqual([
    'Jumped again in the air: 100% lost',
  ]);
});
