import type { Simulation } from '../movement/game.ts';
import type { Command } from '../movement/run.ts';
import { type Buttons, type Hands, headingOf, holdKeys, pushAt, type Side, wrapAngle } from './hands.ts';
import { bestAngle, nextPush } from './push.ts';

/**
 * A scripted player, who watches the state and gives the next command. The caller may add `buttons`, such as a jump.
 */
export type Pilot = (sim: Simulation, buttons?: Buttons) => Command;

/** Asked once a frame which way to push. */
export type Steering = (sim: Simulation) => Side;

/** Turns one way for ever. */
export function circling(side: Side = 1): Steering {
  return () => side;
}

/** Changes side whenever the heading has strayed `sway` degrees from a bearing. */
export function swaying(sway: number, bearing = 0): Steering {
  let side: Side = 1;
  return (sim) => {
    if (side * wrapAngle(headingOf(sim) - bearing) >= sway) side = -side as Side;
    return side;
  };
}

/** Changes side every `frames` frames, which need not be whole, starting `phase` of the way through a left strafe. */
export function alternating(frames: number, phase = 0): Steering {
  let frame = 0;
  return () => (Math.floor(frame++ / frames + phase) % 2 === 0 ? 1 : -1);
}

/** Pushes at the best angle on every frame. In the air that is ideal strafing, and on the ground a prestrafe. */
export function bestStrafer(hands: Hands, steering: Steering): Pilot {
  return (sim, buttons) => {
    const angle = bestAngle(nextPush(hands, sim, buttons));
    return pushAt(hands, sim, steering(sim), angle, buttons);
  };
}

/** Moves the mouse at a steady rate, in degrees a second, towards the side whose key is held. */
export function steadyMouse(hands: Hands, steering: Steering, rate: number, startYaw = 0): Pilot {
  let yaw = startYaw;
  return (sim, buttons) => {
    const side = steering(sim);
    yaw += (side * rate * hands.msec) / 1000;
    return holdKeys(hands, side, yaw, buttons);
  };
}

/** Fumbles: only a share `sync` of the frames, picked by `random`, has its movement keys down. */
export function withSync(pilot: Pilot, sync: number, random: () => number): Pilot {
  return (sim, buttons) => {
    const command = pilot(sim, buttons);
    return random() < sync ? command : { ...command, forward: 0, side: 0 };
  };
}
