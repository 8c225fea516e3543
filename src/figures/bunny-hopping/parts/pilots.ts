import type { Simulation } from '../../../movement/game.ts';
import { type Hands, headingOf, pushAt } from '../../../techniques/hands.ts';
import { angleWithShadow, bestAngle, type NextPush, nextPush, speedAfter } from '../../../techniques/push.ts';
import type { Pilot, Steering } from '../../../techniques/strafe.ts';

/** The angle, from the best one onwards, whose push leaves this speed, or comes nearest to it. */
function angleFor(push: NextPush, wanted: number): number {
  const best = bestAngle(push);
  if (speedAfter(push, best) <= wanted) return best;
  const { speed, limit, size } = push;
  const change = wanted ** 2 - speed ** 2;
  // A whole push adds 2 × size × shadow + size² to the square of the speed. One cut short adds limit² − shadow².
  const whole = (change - size ** 2) / (2 * size);
  const shadow = whole <= limit - size ? whole : -Math.sqrt(limit ** 2 - change);
  return angleWithShadow(shadow, speed);
}

function framesOfHop(sim: Simulation, msec: number): number {
  const scout = sim.copy();
  let frames = 0;
  do scout.step({ msec, jump: frames++ === 0 });
  while (!scout.player.onGround);
  return frames;
}

/**
 * Strafes at the best angle over a level floor, but lands at no more than `target`.
 * It stops gaining there or, if it `brakes`, gains for as long as the last frames can still take the excess off.
 */
export function landingAt(target: number, brakes: boolean, hands: Hands, steering: Steering): Pilot {
  let framesLeft = 0;
  return (sim, buttons) => {
    if (brakes && buttons?.jump) framesLeft = framesOfHop(sim, hands.msec);
    framesLeft = Math.max(0, framesLeft - 1);
    const push = nextPush(hands, sim, buttons);
    const allowed = target + framesLeft * push.size;
    const cruising = !sim.player.onGround && Math.abs(push.speed - allowed) < 1e-4;
    if (cruising) return { msec: hands.msec, yaw: headingOf(sim), ...buttons };
    return pushAt(hands, sim, steering(sim), angleFor(push, allowed), buttons);
  };
}
