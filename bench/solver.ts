import { cs16, halfLife } from '../src/movement/games/index.ts';
import { type StairProblem, solveStairs } from '../src/techniques/stair-solver.ts';

const USUAL: StairProblem = {
  game: halfLife,
  tread: 24,
  rise: 12,
  steps: 10,
  msec: 10,
  limit: 1000,
  airDuck: true,
  steady: false,
};

const CASES: Record<string, Partial<StairProblem>> = {
  '24 × 12, 10 steps': {},
  'the same at 1000 fps': { msec: 1 },
  'the same in CS 1.6': { game: cs16 },
  'the same without air ducks': { airDuck: false },
  '17 × 11, 40 steps': { tread: 17, rise: 11, steps: 40 },
  '12 × 13, 40 steps, from 2000 u/s': { tread: 12, rise: 13, steps: 40, limit: 2000 },
  'no answer: a rise of 36': { rise: 36 },
};

function cpuMsec(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The longest stretch between two reports of progress is how long stale work can hold a worker up. */
function measure(problem: StairProblem): Record<string, number | string> {
  const search = solveStairs(problem);
  const start = cpuMsec();
  let longest = 0;
  for (;;) {
    const before = cpuMsec();
    const { done, value } = search.next();
    longest = Math.max(longest, cpuMsec() - before);
    if (!done) continue;
    const answer = value.clean ? value.speed : 'none';
    return {
      'answer (u/s)': answer,
      'total (ms)': Math.round(cpuMsec() - start),
      'longest stretch (ms)': Math.round(longest),
    };
  }
}

export function benchSolver(): void {
  const rows = Object.entries(CASES).map(([name, changes]) => [name, measure({ ...USUAL, ...changes })]);
  console.log('\nThe stair solver, in processor time');
  console.table(Object.fromEntries(rows));
}

if (import.meta.main) benchSolver();
