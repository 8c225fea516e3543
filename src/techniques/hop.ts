import type { Simulation } from '../movement/game.ts';
import type { Pilot } from './strafe.ts';

/** Asked once a frame whether jump is down. */
export type JumpKey = (sim: Simulation) => boolean;

/** Presses jump after `late` frames of friction on each landing: with 0, a perfect hop. */
export function timedJumps(late = 0): JumpKey {
  let groundFrames = 0;
  let wasDown = false;
  return ({ player }) => {
    groundFrames = player.onGround ? groundFrames + 1 : 0;
    wasDown = groundFrames > late && !wasDown;
    return wasDown;
  };
}

/** Hands the jump key to `jumpKey`, and everything else to `pilot`. */
export function hopping(jumpKey: JumpKey, pilot: Pilot): Pilot {
  return (sim, buttons) => pilot(sim, { ...buttons, jump: jumpKey(sim) });
}
