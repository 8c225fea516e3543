import type { Point } from '../../../drawing/geometry.ts';
import { tf2 } from '../../../movement/games/index.ts';
import { ROCKET } from '../../../movement/games/tf2/facts.ts';
import type { Brush, Setup, Triple } from '../../../movement/run.ts';
import { block, FLOOR, resting } from '../../../techniques/course.ts';

/** A blast lies this far from the surface that the rocket hit. */
const STAND_OFF = 1;
/** A surface nearer than this under the feet would be ground. */
const CLEAR_OF_FEET = 4;
const PLATE = { half: 22, thickness: 6 };

interface Stance {
  airborne: boolean;
  ducked: boolean;
}

/** The nearest place at which a rocket can burst: not inside the player, and not under their floor. */
function possiblePlace([x, z]: Point, { airborne, ducked }: Stance): Point {
  const { halfWidth, [ducked ? 'ducked' : 'standing']: hull } = tf2.body;
  const lowest = airborne ? -CLEAR_OF_FEET : STAND_OFF;
  const [toSide, toTop, toFeet] = [halfWidth - Math.abs(x), hull.top - z, z - lowest];
  const nearest = Math.min(toSide, toTop, toFeet);
  if (nearest <= 0) return [x, airborne ? z : Math.max(z, lowest)];
  if (nearest === toSide) return [x < 0 ? -halfWidth : halfWidth, z];
  return [x, nearest === toTop ? hull.top : lowest];
}

/** The direction, away from the player, in which a rocket flies to burst at a place. */
function flightTo([x, z]: Point, { airborne }: Stance): Point {
  if (!airborne && z <= STAND_OFF) return [0, -1];
  if (Math.abs(x) >= tf2.body.halfWidth) return [Math.sign(x), 0];
  return [0, Math.sign(z)];
}

function plateBehind([x, z]: Point, [right, up]: Point): Brush {
  const span = (centre: number, way: number): [number, number] => {
    if (way === 0) return [centre - PLATE.half, centre + PLATE.half];
    const [face, back] = [centre + way * STAND_OFF, centre + way * (STAND_OFF + PLATE.thickness)];
    return [Math.min(face, back), Math.max(face, back)];
  };
  return block(span(x, right), span(z, up));
}

/** A soldier whose own rocket is about to hit a small plate, so that it bursts on the first tick near `wanted`. */
export function blastAt(wanted: Point, stance: Stance): Setup {
  const place = possiblePlace(wanted, stance);
  const way = flightTo(place, stance);
  const position: Triple = [place[0], 0, place[1]];
  const velocity: Triple = [way[0] * ROCKET.speed, 0, way[1] * ROCKET.speed];
  return {
    world: [plateBehind(place, way), ...(stance.airborne ? [] : [FLOOR])],
    start: { ...resting(tf2, { ducked: stance.ducked }), state: { missiles: [{ position, velocity }] } },
  };
}
