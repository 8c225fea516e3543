import type { Keys } from '../../movement/facts.ts';
import { gameById } from '../../movement/games/index.ts';
import type { Command, Run } from '../../movement/run.ts';
import { headingOf } from '../../techniques/hands.ts';
import { timedJumps } from '../../techniques/hop.ts';
import { bestStrafer, circling, swaying } from '../../techniques/strafe.ts';
import { changed, oneByOne, replaceSpan, type Span, split } from './commands.ts';

export interface Strafing {
  keys: Keys;
  path: 'weave' | 'left' | 'right';
  /** How many degrees a weave strays from the heading that it starts with. */
  sway: number;
  /** Jumps on each landing, in place of the jumps that were there. */
  hop: boolean;
}

/** Filled yaws are rounded to this, which is finer than any game's mouse and lets a short link hold them exactly. */
const STEPS_PER_DEGREE = 1000;

/** Works out `fillStrafing`, and pauses after each frame that it plays, as a slow run takes seconds. */
export function* filling(run: Run, span: Span, { keys, path, sway, hop }: Strafing): Generator<undefined, Command[]> {
  const game = gameById(run.game);
  const [before, within] = split(run.commands, span);
  const sim = game.start(run);
  for (const command of oneByOne(before)) {
    sim.step(command);
    yield;
  }
  const { x, y } = sim.player.velocity;
  const bearing = x === 0 && y === 0 ? (within[0]?.yaw ?? 0) : headingOf(sim);
  const steering = path === 'weave' ? swaying(sway, bearing) : circling(path === 'left' ? 1 : -1);
  const jumpKey = timedJumps();
  const filled: Command[] = [];
  // A jump that is still held must be let go before it can be pressed again.
  let stillHeld = before.at(-1)?.jump ?? false;
  for (const old of oneByOne(within)) {
    const buttons = { jump: hop ? !stillHeld && jumpKey(sim, old) : (old.jump ?? false), duck: old.duck ?? false };
    stillHeld = false;
    const best = bestStrafer({ game, msec: old.msec, keys }, steering)(sim, buttons);
    const command = changed(old, { ...best, yaw: Math.round((best.yaw ?? 0) * STEPS_PER_DEGREE) / STEPS_PER_DEGREE });
    sim.step(command);
    filled.push(command);
    yield;
  }
  return replaceSpan(run.commands, span, () => filled);
}

/** Gives the commands if the filling ends within about so many more milliseconds. */
export function fillFor(steps: ReturnType<typeof filling>, msec: number): Command[] | undefined {
  const until = performance.now() + msec;
  let step = steps.next();
  while (!step.done && performance.now() < until) step = steps.next();
  return step.value;
}

/** Replaces a span's yaw and direction keys by those that gain the most speed. The result is ordinary input. */
export function fillStrafing(run: Run, span: Span, how: Strafing): Command[] {
  return fillFor(filling(run, span, how), Infinity) as Command[];
}
