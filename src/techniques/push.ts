import type { Push, Simulation } from '../movement/game.ts';
import { RADIANS_PER_DEGREE } from '../movement/input.ts';
import { type Buttons, type Hands, pushAt } from './hands.ts';

/** The push that some keys would give on the next frame. */
export interface NextPush extends Push {
  /** The push at another angle from the velocity, in degrees. It can be asked for until the simulation moves on. */
  at(angle: number): Push;
}

/** The angles at which the push is sampled. Some games brake by another law, so one is below 90° and one above. */
const AHEAD = 45;
const BEHIND = 135;

/** Tries the next frame on the game's own mechanics, as a player who knows the rules would in their head. */
export function nextPush(hands: Hands, sim: Simulation, buttons?: Buttons): NextPush {
  const { velocity } = sim.player;
  const { x, y, z } = velocity;
  function at(angle: number): Push {
    if (velocity.x !== x || velocity.y !== y || velocity.z !== z) throw new Error('That frame has been played.');
    return sim.previewPush(pushAt(hands, sim, 1, angle, buttons));
  }
  const { speed, limit, size, after } = at(AHEAD);
  return { speed, limit, size, after, at };
}

/** The speed after a push at `angle` degrees from the velocity. */
export function speedAfter(push: NextPush, angle: number): number {
  const [x, y] = push.at(angle).after;
  return Math.sqrt(x * x + y * y);
}

/** The speed after a push, by the formula that the articles teach, for figures that hold it against the game. */
export function speedByFormula({ speed, limit, size }: Push, angle: number): number {
  const shadow = speed * Math.cos(angle * RADIANS_PER_DEGREE);
  const added = Math.max(0, Math.min(size, limit - shadow));
  return Math.sqrt(Math.max(0, speed * speed + 2 * added * shadow + added * added));
}

/** The angle between the velocity and the wish direction at which the velocity's projection has the length `shadow`. */
export function angleWithShadow(shadow: number, speed: number): number {
  return Math.abs(shadow) >= speed ? (shadow < 0 ? 180 : 0) : Math.acos(shadow / speed) / RADIANS_PER_DEGREE;
}

/** The smallest angle that still gets the whole push, and never past a right angle. */
export function bestAngle({ speed, limit, size }: Omit<Push, 'after'>): number {
  return angleWithShadow(Math.max(0, limit - size), speed);
}

/** The best angle that can be written with one decimal. The nearest may not be it, as the gain falls off a cliff. */
export function bestTenth(push: NextPush): number {
  const below = Math.floor(10 * bestAngle(push));
  return (speedAfter(push, (below + 1) / 10) > speedAfter(push, below / 10) ? below + 1 : below) / 10;
}

/** Angles from the velocity. Nothing is added before `from`, and past `to` the push costs speed. */
export type GainZone = Record<'from' | 'best' | 'to', number>;

export function gainZone(push: NextPush): GainZone {
  const { speed, limit } = push;
  const brake = push.at(BEHIND);
  const to = angleWithShadow(-Math.min(brake.limit, brake.size / 2), speed);
  return { from: angleWithShadow(limit, speed), best: bestAngle(push), to };
}
