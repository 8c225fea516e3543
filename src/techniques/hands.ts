import type { Keys } from '../movement/facts.ts';
import type { Game, Simulation } from '../movement/game.ts';
import type { Command } from '../movement/run.ts';

export interface Buttons {
  jump?: boolean;
  duck?: boolean;
}

/** 1 is left, the way that yaw grows, and −1 is right. */
export type Side = 1 | -1;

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
