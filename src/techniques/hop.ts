import type { Simulation } from '../movement/game.ts';
import type { Command } from '../movement/run.ts';
import type { Pilot } from './strafe.ts';

/** Asked once a frame whether jump is down. `next` is the rest of the frame's command, as far as it is known. */
export type JumpKey = (sim: Simulation, next?: Command) => boolean;

/** Whether the command would jump. Half-Life 2's legs can come down and jump within one tick, unseen by `onGround`. */
export function wouldJump(sim: Simulation, command?: Command): boolean {
  if (sim.player.velocity.z > 0) return false;
  const trial = sim.copy();
  trial.step({ msec: sim.game.frame.usualMsec, ...command, jump: true });
  return trial.player.velocity.z > 0;
}

/** Presses jump `late` frames after the first on which each landing allows it: with 0, a perfect hop. */
export function timedJumps(late = 0): JumpKey {
  let chances = 0;
  let wasDown = false;
  return (sim, next) => {
    const ready = sim.game.jump.ducks ? wouldJump(sim, next) : sim.player.onGround;
    chances = ready ? chances + 1 : 0;
    wasDown = chances > late && !wasDown;
    return wasDown;
  };
}

/** Jumps on the very first frame, on which a game may not yet have found the floor, and leaves the landings to `jumpKey`. */
export function leapingFirst(jumpKey: JumpKey): JumpKey {
  let frame = 0;
  return (sim, next) => {
    const down = jumpKey(sim, next);
    return frame++ === 0 || down;
  };
}

/**
 * Spins a mouse wheel at `rate` notches a second, and jump is down on any frame in which a notch falls.
 * The top of each hop starts a fresh flick, so where the notches fall against its landing is left to `random`.
 */
export function wheelJumps(rate: number, msec: number, random: () => number): JumpKey {
  let turned = random();
  let wasRising = false;
  return ({ player }) => {
    const rising = player.velocity.z > 0;
    if (wasRising && !rising) turned = random();
    wasRising = rising;
    turned += (rate * msec) / 1000;
    const notched = turned >= 1;
    turned %= 1;
    return notched;
  };
}

/** The share of wheel hops that are perfect, where a jump needs a frame with the key up before it. */
export function wheelOdds(rate: number, msec: number): number {
  const down = (rate * msec) / 1000;
  return Math.max(0, Math.min(down, 1 - down));
}

/** Hands the jump key to `jumpKey`, and everything else to `pilot`. */
export function hopping(jumpKey: JumpKey, pilot: Pilot): Pilot {
  let last: Command | undefined;
  return (sim, buttons) => {
    last = pilot(sim, { ...buttons, jump: jumpKey(sim, last && { ...last, ...buttons }) });
    return last;
  };
}
