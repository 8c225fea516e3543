import { type Approach, type Climb, Climber, climb } from './stairs.ts';

export interface StairProblem extends Omit<Approach, 'speed'> {
  /** The fastest arrival to try. */
  limit: number;
  /** Whether a tap may duck again in the air. */
  airDuck: boolean;
}

/** All that `replayPlan` needs to play it again. */
export interface StairPlan {
  /** Whether the climb is clean. If not, no climb is, and this is one of the attempts that got highest. */
  clean: boolean;
  speed: number;
  offset: number;
  /** For each tap, whether it ducks again in the air. */
  airDucks: boolean[];
}

export const SLOWEST_ARRIVAL = 50;
/** The spacing of the starting places tried. */
export const OFFSET_STEP = 0.5;

interface Route {
  /** The step on which the last clean tap ends. */
  reached: number;
  airDucks: boolean[];
}

/**
 * Depth first through the choice of each tap, plain ones first. Returns a route to the top, or else the highest.
 * It uses `climber` up.
 */
function highestRoute(climber: Climber, choices: readonly boolean[], steps: number): Route {
  let best: Route = { reached: climber.step, airDucks: [] };
  for (const airDuck of choices) {
    if (best.reached === steps) break;
    const next = airDuck === choices.at(-1) ? climber : climber.copy();
    // Tapping along the floor would only shed speed before the stairs.
    if (!next.tap(airDuck) || next.step === 0) continue;
    const rest = highestRoute(next, choices, steps);
    if (rest.reached > best.reached) best = { reached: rest.reached, airDucks: [airDuck, ...rest.airDucks] };
  }
  return best;
}

/** No tap stays in the air for longer, in seconds: it falls 36 units at most. */
function longestFlight({ game, msec }: StairProblem): number {
  return Math.sqrt((2 * 36) / game.defaults.gravity) + (3 * msec) / 1000;
}

/**
 * Every first lift from which a tap could reach the stairs, starting with the toes against the first riser.
 * There is none if the riser is taller than a tap can lift the feet.
 */
function offsetsAt(problem: StairProblem, speed: number): number[] {
  const { tread, rise, airDuck, msec, game } = problem;
  if (rise > (airDuck ? 2 : 1) * game.duck.airLift + game.restGap) return [];
  const nearest = Math.floor((tread + (speed * msec) / 1000 - 2 * game.restGap) / OFFSET_STEP);
  const furthest = Math.floor((tread - speed * longestFlight(problem)) / OFFSET_STEP);
  return Array.from({ length: nearest - furthest + 1 }, (_, back) => (nearest - back) * OFFSET_STEP);
}

/** What to show of a staircase whose first step is already out of reach: a tap at running speed, a few frames from it. */
function firstTry({ game, limit, tread, msec }: StairProblem): StairPlan {
  const speed = Math.min(limit, game.defaults.maxSpeed);
  return { clean: false, speed, offset: tread - (5 * speed * msec) / 1000, airDucks: [] };
}

/** Plays a plan on every frame. A failed plan stops before its last tap, which ducks in the air if it may. */
export function replayPlan(problem: StairProblem, { speed, offset, airDucks }: StairPlan): Climb {
  return climb({ ...problem, speed }, offset, (tap) => airDucks[tap] ?? problem.airDuck);
}

/**
 * Finds the highest whole speed at which a player can arrive, tap at every landing and reach the top with no riser
 * stopping them. Clean speeds come in separate bands, so it tries each from `limit` down. Yields the share done.
 */
export function* solveStairs(problem: StairProblem): Generator<number, StairPlan> {
  const choices = problem.airDuck ? [false, true] : [false];
  const fastest = Math.floor(problem.limit);
  let nearMiss = { reached: 0, plan: firstTry(problem) };
  for (let speed = fastest; speed >= SLOWEST_ARRIVAL; speed--) {
    const waiting = new Climber({ ...problem, speed });
    const clean: StairPlan[] = [];
    for (const offset of offsetsAt(problem, speed)) {
      const climber = waiting.from(offset);
      if (!climber.press()) continue;
      const { reached, airDucks } = highestRoute(climber, choices, problem.steps);
      if (reached === problem.steps) clean.push({ clean: true, speed, offset, airDucks });
      else if (reached > nearMiss.reached) nearMiss = { reached, plan: { clean: false, speed, offset, airDucks } };
    }
    // The search skips frames of free fall, so an answer counts only once it has been played in full.
    const plan = clean
      .sort((a, b) => a.airDucks.length - b.airDucks.length)
      .find((each) => !replayPlan(problem, each).crash);
    if (plan) return plan;
    yield (fastest - speed + 1) / (fastest - SLOWEST_ARRIVAL + 1);
  }
  return nearMiss.plan;
}
