import type { Game, Simulation } from '../movement/game.ts';
import type { Command } from '../movement/run.ts';
import { type Buttons, bestAngle, type Keys, nextPush, type Push, speedAfter } from './push.ts';

/** Watches the state and gives the next command. `buttons` are pressed for it by someone else, such as a hopper. */
export type Pilot = (sim: Simulation, buttons?: Buttons) => Command;

/** 1 is left, the way that yaw grows, and −1 is right. */
export type Side = 1 | -1;

/** Asked once a frame which way to push. */
export type Steering = (sim: Simulation) => Side;

/** Degrees from the view to the wish direction. */
export const KEY_ANGLES: Record<Keys, number> = { forward: 0, diagonal: 45, side: 90 };

/** The same direction, between −180 and 180 degrees. */
export function wrapAngle(degrees: number): number {
  return degrees - 360 * Math.round(degrees / 360);
}

export function headingOf({ player: { velocity } }: Simulation): number {
  return (Math.atan2(velocity.y, velocity.x) * 180) / Math.PI;
}

/** The direction in which a command's keys push, if it holds any. */
export function wishYawOf({ yaw = 0, forward = 0, side = 0 }: Command): number | undefined {
  return forward === 0 && side === 0 ? undefined : yaw + (Math.atan2(-side, forward) * 180) / Math.PI;
}

export interface Hands {
  game: Game;
  msec: number;
  keys: Keys;
}

export function holdKeys({ game, msec, keys }: Hands, side: Side, yaw: number, buttons: Buttons = {}): Command {
  return {
    msec,
    yaw,
    forward: keys === 'side' ? 0 : game.keyMove,
    side: keys === 'forward' ? 0 : -side * game.keyMove,
    jump: buttons.jump ?? false,
    duck: buttons.duck ?? false,
  };
}

/** Looks wherever it takes for the keys to push `angle` degrees to one side of the velocity. */
export function pushAt(hands: Hands, sim: Simulation, side: Side, angle: number, buttons?: Buttons): Command {
  return holdKeys(hands, side, headingOf(sim) + side * (angle - KEY_ANGLES[hands.keys]), buttons);
}

/** The best angle that can be written with one decimal. The nearest may not be it, as the gain falls off a cliff. */
export function bestTenth(push: Push): number {
  const below = Math.floor(10 * bestAngle(push));
  return (speedAfter(push, (below + 1) / 10) > speedAfter(push, below / 10) ? below + 1 : below) / 10;
}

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
    const angle = bestAngle(nextPush(hands.game, sim, hands.msec, hands.keys, buttons));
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
