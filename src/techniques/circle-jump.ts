import { type Hands, holdKeys, KEY_ANGLES, type Side } from './hands.ts';
import { bestAngle, nextPush } from './push.ts';
import { bestStrafer, circling, type Pilot, steadyMouse } from './strafe.ts';

export interface CircleJump {
  /** How many frames are spent on the ground before the jump. */
  groundFrames: number;
  /** The direction in which the player sets off, in degrees. */
  bearing?: number;
  side?: Side;
  /** Mouse speed in the turn, in degrees a second. Without it, the turn is at the best angle on every frame. */
  rate?: number | undefined;
}

/** Runs straight from rest while that gains most, turns on the ground, jumps once and strafes on to the same side. */
export function circleJumper(hands: Hands, { groundFrames, bearing = 0, side = 1, rate }: CircleJump): Pilot {
  const startYaw = bearing - side * KEY_ANGLES[hands.keys];
  const strafe = bestStrafer(hands, circling(side));
  const turn = rate === undefined ? strafe : steadyMouse(hands, circling(side), rate, startYaw);
  let frame = 0;
  let turning = false;
  return (sim, buttons) => {
    if (frame++ >= groundFrames) return strafe(sim, { ...buttons, jump: frame === groundFrames + 1 });
    turning ||= bestAngle(nextPush(hands, sim, buttons)) > 0;
    return turning ? turn(sim, buttons) : holdKeys(hands, side, startYaw, buttons);
  };
}
