import type { Simulation } from '../movement/game.ts';
import { RADIANS_PER_DEGREE } from '../movement/input.ts';
import { type Buttons, type Hands, headingOf, KEY_ANGLES, type Side, wrapAngle } from './hands.ts';
import { bestAngle, nextPush, speedAfter } from './push.ts';

/** One stroke of the mouse, from rest to rest. Times are in frames, and need not be whole. */
export interface Sweep {
  start: number;
  end: number;
  from: number;
  to: number;
  /** The degrees of the stroke that come first and fast, to bring the keys' push round to where it gains. */
  flick: number;
}

/** The line that a player weaves along, and how boldly. */
export interface Weave {
  x: number;
  y: number;
  bearing: number;
  /** The most that the path turns in one strafe, in degrees, and in one second. */
  bend: number;
  rate: number;
  /** The least that a frame of this flight can push. Source's push weakens on the way up. */
  weakest: number;
}

/** How long a hand takes to bring the mouse up to speed, and to make a flick. */
const [EASING_MSEC, FLICK_MSEC] = [45, 180];
/** A player aims this many degrees past the best angle, since short of it the gain falls off a cliff. */
const MARGIN = 3;
/** The share of a drift from the line that one strafe takes back. */
const CORRECTION = 0.5;
/** The share of the widest stroke that is held in reserve for correcting a drift. */
const RESERVE_SHARE = 0.1;

const easingOf = (msec: number): number => Math.min(0.5, EASING_MSEC / msec);

/** How much of a stroke is done at a share of its time, if a share `easing` at each end goes on changing speed. */
function eased(time: number, easing: number): number {
  if (time > 0.5) return 1 - eased(1 - time, easing);
  if (time <= 0) return 0;
  const lost = time < easing ? time + (easing / Math.PI) * Math.sin((Math.PI * time) / easing) : easing;
  return (time - lost / 2) / (1 - easing);
}

export function yawDuring({ start, end, from, to, flick }: Sweep, frame: number, msec: number): number {
  const [elapsed, length] = [(frame - start) * msec, (end - start) * msec];
  const steady = eased(elapsed / length, easingOf(length));
  return from + flick * eased(elapsed / Math.min(length, FLICK_MSEC), 0.5) + (to - from - flick) * steady;
}

/** Plans a strafe's stroke: as fast as the keys can bend the path, and ending as far past the line's bearing as it began. */
export function planSweep(
  hands: Hands,
  sim: Simulation,
  weave: Weave,
  { start, end, from, side }: Pick<Sweep, 'start' | 'end' | 'from'> & { side: Side },
  buttons?: Buttons,
): Sweep {
  const push = nextPush(hands, sim, buttons);
  const [frames, speed, angle] = [end - start, Math.max(1, push.speed), bestAngle(push)];
  const seconds = (frames * hands.msec) / 1000;
  const sideways = weave.weakest * Math.sin(Math.max(angle, KEY_ANGLES.diagonal) * RADIANS_PER_DEGREE);
  // A mouse that outruns the velocity brakes it, so even the middle of the stroke stays within what the keys can bend.
  const fastest = Math.min((weave.rate * hands.msec) / 1000, sideways / speed / RADIANS_PER_DEGREE);
  const widest = fastest * frames * (1 - easingOf(frames * hands.msec));
  const bend = Math.min(weave.bend, widest * (1 - RESERVE_SHARE));

  const bearing = from + wrapAngle(weave.bearing - from);
  const heading = from + wrapAngle(headingOf(sim) - from);
  const [{ x, y }, radians] = [sim.player.origin, bearing * RADIANS_PER_DEGREE];
  const aside = (y - weave.y) * Math.cos(radians) - (x - weave.x) * Math.sin(radians);
  const drift = Math.atan2(aside, speed * seconds) / RADIANS_PER_DEGREE + (heading - bearing + (side * bend) / 2) / 2;
  const lastHeading = bearing + (side * bend) / 2 - CORRECTION * drift;

  // Where the limit is high, as in Quake III, the view must lead the velocity, and by more as the speed grows.
  const lead = (at: number): number => Math.max(0, bestAngle({ ...push, speed: at }) + MARGIN - KEY_ANGLES[hands.keys]);
  const lastSpeed = Math.sqrt(Math.max(0, speed ** 2 + frames * (speedAfter(push, angle) ** 2 - speed ** 2)));
  const longestFlick = weave.rate * Math.min(seconds, FLICK_MSEC / 1000);
  const flick = lead(speed) && Math.min(longestFlick, Math.max(0, side * (heading - from) + lead(speed)));
  const stroke = Math.min(flick + widest, Math.max(bend / 4, side * (lastHeading - from) + lead(lastSpeed)));
  return { start, end, from, to: from + side * stroke, flick: side * Math.min(flick, stroke - bend / 4) };
}
