import type { Simulation } from '../../movement/game.ts';
import type { Command, Start } from '../../movement/run.ts';
import { type DemoFrame, holds } from '../demo.ts';

/** A key that goes down or up during a tick sends a part of its full move. */
const KEY_SHARES = [0, 1, -1, 0.5, -0.5];
/** A tick that ends this close to the recorded step needs no other move. */
const CLOSE_ENOUGH = 0.004;

export function commandOfTick(tick: DemoFrame): Command {
  const command: Command = { msec: tick.msec, yaw: tick.yaw, pitch: tick.pitch };
  for (const move of ['forward', 'side'] as const) if (tick[move] !== 0) command[move] = tick[move];
  for (const button of ['jump', 'duck'] as const) if (holds(tick, button)) command[button] = true;
  return command;
}

/** A replay does not hold how far down a duck is, only whether it has ended. */
export function startOfTick(tick: DemoFrame, duckAmount = Number(tick.ducked)): Start {
  const { origin, velocity, ducked, onGround } = tick;
  const held = { jumpHeld: holds(tick, 'jump'), duckHeld: holds(tick, 'duck') };
  return { origin, velocity, ducked, state: { onGround, duckAmount, firstTick: false, ...held } };
}

/** Version 1 holds buttons and no moves, and the two differ as a key changes. This finds the move that the tick shows. */
export function withFittingMove(sim: Simulation, command: Command, { velocity }: DemoFrame): Command {
  function miss(trial: Command): number {
    const [x, y] = sim.previewPush(trial).after;
    return (Math.hypot(x - velocity[0], y - velocity[1]) * command.msec) / 1000;
  }
  let [best, least] = [command, miss(command)];
  if (least < CLOSE_ENOUGH) return command;
  for (const forward of KEY_SHARES) {
    for (const side of KEY_SHARES) {
      const trial = { ...command, forward: forward * sim.game.keyMove, side: side * sim.game.keyMove };
      const trialMiss = miss(trial);
      if (trialMiss < Math.min(least - CLOSE_ENOUGH / 4, 4 * CLOSE_ENOUGH)) [best, least] = [trial, trialMiss];
    }
  }
  return best;
}
