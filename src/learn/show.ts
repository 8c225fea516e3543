import { extent, mean } from 'd3-array';
import type { Simulation } from '../movement/game.ts';
import { humanStrafer } from '../techniques/human-strafer.ts';
import { Go } from './go.ts';
import type { Rules } from './rules.ts';
import type { Step } from './steps.ts';

/** A brisk roll of the wheel has a notch this often. It starts this long before the landing, and a finger takes this long. */
export const NOTCH_MSEC = 45;
const ROLL_MSEC = 140;
const TAP_MSEC = 40;
/** How far the path turns in a jump, in degrees. Experts turn more, which leaves no room for a learner's errors. */
const BEND = { alone: 50, inChain: 40 };

/** How long until the feet are down. It is 0 on the ground, and infinite if that is more than `most` away. */
export function msecToLanding(sim: Simulation, msec: number, most: number): number {
  const ahead = sim.copy();
  for (let time = 0; time <= most; time += msec) {
    if (ahead.player.onGround) return time;
    ahead.step({ msec });
  }
  return Infinity;
}

/** Times hops the way that the reader is told to. The wheel is lucky, and one notch falls on the first frame on the floor. */
function jumpFinger({ rules: { hopping, mine }, recorder }: Go): () => boolean {
  const notchFrames = Math.max(2, Math.round(NOTCH_MSEC / mine.msec));
  let grounded = 0;
  return () => {
    const { last, simulation } = recorder;
    if (hopping === 'hold') return true;
    if (hopping === 'early') return last.vz < -100 || last.onGround;
    grounded = last.onGround ? grounded + mine.msec : 0;
    if (hopping === 'key') return grounded > TAP_MSEC;
    return Math.round(msecToLanding(simulation, mine.msec, ROLL_MSEC) / mine.msec) % notchFrames === 0;
  };
}

/** A step as it is shown: one whole key press and one smooth sweep in each jump. */
export function demonstrate(rules: Rules, step: Step): Go {
  const { game, msec } = rules.mine;
  const go = new Go(rules, step);
  const finger = jumpFinger(go);
  // The line lies half a bend to the left, so that the first sweep is as long as the others.
  const bend = step.jumps === 1 ? BEND.alone : BEND.inChain;
  // With forward held the push is weak, so no sweep bends the path that far, and the pilot's usual weave is right.
  const weave = rules.keys === 'side' ? { bend, bearing: bend / 2 } : step.jumps === 1 && { bearing: bend };
  const strafer = humanStrafer({ game, msec, keys: rules.keys }, { strafes: 1, ...weave });
  while (!go.over) {
    const jump = go.jumpsNow || (step.hops && finger());
    go.play(step.strafes ? strafer(go.recorder.simulation, { jump }) : { msec, yaw: 0, jump });
  }
  return go;
}

/** How far the view turns in the usual jump of a go, in degrees. */
export function sweepOf({ jumps }: Go): number {
  const sweeps = jumps.map(({ frames }) => extent(frames, ({ command }) => command.yaw ?? 0));
  return mean(sweeps, ([least = 0, most = 0]) => most - least) ?? 0;
}
