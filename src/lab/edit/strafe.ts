import type { Keys } from '../../movement/facts.ts';
import type { Command, Run } from '../../movement/run.ts';
import { headingOf } from '../../techniques/hands.ts';
import { timedJumps } from '../../techniques/hop.ts';
import { bestStrafer, circling, swaying } from '../../techniques/strafe.ts';
import { changed, oneByOne, replaceSpan, type Span } from './commands.ts';
import { gameOf } from './game.ts';

export interface Strafing {
  keys: Keys;
  path: 'weave' | 'left' | 'right';
  /** How many degrees a weave strays from the heading that it starts with. */
  sway: number;
  /** Jumps on each landing, in place of the jumps that were there. */
  hop: boolean;
}

/** Finer than any game's mouse, and coarse enough to halve the length of a link. */
const STEPS_PER_DEGREE = 1000;

/** Replaces a span's yaw and direction keys by those that gain the most speed. The result is ordinary input. */
export function fillStrafing(run: Run, span: Span, { keys, path, sway, hop }: Strafing): Command[] {
  const game = gameOf(run.game);
  return replaceSpan(run.commands, span, (within, before) => {
    const sim = game.start(run);
    for (const command of oneByOne(before)) sim.step(command);
    const { x, y } = sim.player.velocity;
    const bearing = x === 0 && y === 0 ? (within[0]?.yaw ?? 0) : headingOf(sim);
    const steering = path === 'weave' ? swaying(sway, bearing) : circling(path === 'left' ? 1 : -1);
    const jumpKey = timedJumps();
    // A jump that is still held must be let go before it can be pressed again.
    let stillHeld = before.at(-1)?.jump ?? false;
    return Array.from(oneByOne(within), (old) => {
      const buttons = { jump: hop ? !stillHeld && jumpKey(sim) : (old.jump ?? false), duck: old.duck ?? false };
      stillHeld = false;
      const best = bestStrafer({ game, msec: old.msec, keys }, steering)(sim, buttons);
      const command = changed(old, { ...best, yaw: Math.round((best.yaw ?? 0) * STEPS_PER_DEGREE) / STEPS_PER_DEGREE });
      sim.step(command);
      return command;
    });
  });
}
