import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { cs16, halfLife } from '../movement/games/index.ts';
import { simulate } from '../movement/index.ts';
import { resting } from './course.ts';
import { OFFSET_STEP, replayPlan, SLOWEST_ARRIVAL, solveStairs } from './stair-solver.ts';
import { stairWorld } from './stairs.ts';

// Brute force plays millions of frames.
vi.setConfig({ testTimeout: 60_000 });

const usual = { game: halfLife, tread: 24, rise: 12, steps: 6, msec: 10, limit: 300, airDuck: true, steady: false };

function solve(problem) {
  const search = solveStairs(problem);
  let step = search.next();
  while (!step.done) step = search.next();
  return step.value;
}

/** Plays every frame and branches at each lift. It shares no rule with the solver. */
function getsUp(problem, speed, sim, airDuck, lifts) {
  const { msec, rise, steps } = problem;
  const { player } = sim;
  for (;;) {
    const feet = player.origin.z - (player.ducked ? 18 : 36);
    if (player.onGround && feet > steps * rise) return true;
    if (player.inDuck) {
      if (lifts > 0 && feet < 1) return false;
      return [false, ...(problem.airDuck ? [true] : [])].some((choice) => {
        const branch = sim.copy();
        branch.step({ msec, forward: problem.game.keyMove });
        return branch.player.velocity.x > 0 && getsUp(problem, speed, branch, choice, lifts + 1);
      });
    }
    sim.step({ msec, forward: problem.game.keyMove, duck: player.onGround ? !player.ducked : airDuck });
    if (player.velocity.x <= 0) return false;
  }
}

function bruteForce(problem) {
  const { game, tread, msec, limit, steady } = problem;
  const world = stairWorld(problem);
  for (let speed = limit; speed >= SLOWEST_ARRIVAL; speed--) {
    const waiting = game.start({
      world,
      settings: steady ? { maxSpeed: speed } : {},
      start: resting(game, { x: -100, speed }),
    });
    for (let offset = tread + 40; offset > tread - speed / 2; offset -= OFFSET_STEP) {
      const toes = offset - (speed * msec) / 1000;
      if (toes > tread - 1 / 16) continue;
      const sim = waiting.copy();
      sim.player.origin.x = toes - 16;
      if (getsUp(problem, speed, sim, false, 0)) return speed;
    }
  }
  return undefined;
}

test.each([
  { tread: 17, rise: 10, steps: 6, limit: 320, msec: 12, airDuck: false },
  { tread: 21, rise: 23, steps: 4, limit: 230, msec: 13 },
  { tread: 11, rise: 11, steps: 14, limit: 230, msec: 7, game: cs16 },
  { tread: 9, rise: 13, steps: 6, limit: 226, msec: 10, steady: true },
])('finds the speed that brute force finds on $steps steps of $tread × $rise', (changes) => {
  const problem = { ...usual, ...changes };
  const { clean, speed } = solve(problem);
  expect(clean).toBe(true);
  expect(speed).toBeLessThan(problem.limit);
  expect(speed).toBe(bruteForce(problem));
});

test('an answer replays to the top without a stop, and at a steady speed any staircase that a lift can clear has one', () => {
  const problems = fc.record({
    game: fc.constantFrom(halfLife, cs16),
    tread: fc.integer({ min: 16, max: 64 }),
    rise: fc.integer({ min: 1, max: 17 }),
    steps: fc.integer({ min: 1, max: 16 }),
    msec: fc.integer({ min: 1, max: 30 }),
    limit: fc.integer({ min: 200, max: 400 }),
    airDuck: fc.boolean(),
    steady: fc.boolean(),
  });
  const property = fc.property(problems, (problem) => {
    const plan = solve(problem);
    // The forward key speeds a slow player up, which can leave short treads with no answer.
    fc.pre(plan.clean || problem.steady);
    expect(plan.clean).toBe(true);
    const { data, columns, frames } = simulate(replayPlan(problem, plan).recording.run);
    const read = (frame, name) => data[frame * columns.length + columns.indexOf(name)];
    for (let frame = 0; frame < frames; frame++) expect(read(frame, 'vx')).toBeGreaterThan(0);
    const feet = read(frames - 1, 'z') - (read(frames - 1, 'ducked') ? 18 : 36);
    expect(feet).toBeCloseTo(problem.steps * problem.rise + 1 / 32);
  });
  fc.assert(property, { seed: 18, numRuns: 30 });
});

test.each([
  [{ airDuck: false }, 18],
  [{ airDuck: true }, 35],
  [{ airDuck: true, msec: 4 }, 36],
])('with %o the tallest rise that has an answer is %i', (changes, tallest) => {
  const problem = { ...usual, steps: 2, limit: 200, steady: true, ...changes };
  expect(solve({ ...problem, rise: tallest }).clean).toBe(true);
  const none = { ...problem, rise: tallest + 1 };
  const plan = solve(none);
  expect(plan.clean).toBe(false);
  expect(replayPlan(none, plan).crash).toBeDefined();
});

test.each([halfLife, cs16])('in $name an answer below the top speed works with the ordinary forward key', (game) => {
  for (const limit of [300, 240, 200]) {
    const problem = { ...usual, game, steps: 10, limit };
    const plan = solve(problem);
    expect(plan.clean).toBe(true);
    const { run } = replayPlan(problem, plan).recording;
    const sim = game.start(run);
    for (const { msec, duck } of run.commands) {
      sim.step({ msec, duck, forward: game.keyMove });
      expect(sim.player.velocity.x).toBeGreaterThan(0);
    }
    expect(sim.player.origin.z).toBeGreaterThan(120 + 18);
  }
});

test('a single low step is walked up, with no press of duck', () => {
  const problem = { ...usual, steps: 1 };
  const { recording, taps, crash } = replayPlan(problem, solve(problem));
  expect([taps, crash, recording.run.commands.filter(({ duck }) => duck)]).toEqual([[], undefined, []]);
  expect(recording.frames.at(-1).feet).toBeGreaterThan(12);
});

test('reports progress that rises to 1 when it tries every speed', () => {
  const shares = [...solveStairs({ ...usual, rise: 40, limit: 80 })];
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
});
