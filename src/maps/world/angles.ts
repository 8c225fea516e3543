import { RADIANS_PER_DEGREE, View } from '../../movement/input.ts';
import type { Triple } from '../../movement/run.ts';
import { Vector } from '../../movement/vector.ts';

/** Where an entity's own x, y and z point in the world. */
export type Axes = readonly [forward: Vector, left: Vector, up: Vector];

export function axesOf([pitch, yaw, roll]: Triple): Axes {
  const view = new View();
  view.look(yaw, pitch);
  const { forward, right } = view;
  const up = new Vector().cross(right, forward);
  const [cos, sin] = [Math.cos(roll * RADIANS_PER_DEGREE), Math.sin(roll * RADIANS_PER_DEGREE)];
  const left = new Vector().addScaled(right, -cos).addScaled(up, sin);
  return [forward, left, up.scale(cos).addScaled(right, sin)];
}

/** The way that a door, a push or a conveyor goes. A yaw of −1 alone means up, and of −2 down. */
export function directionOf(angles: Triple): Vector {
  const [pitch, yaw, roll] = angles;
  if (pitch === 0 && roll === 0 && (yaw === -1 || yaw === -2)) return new Vector().set(0, 0, yaw === -1 ? 1 : -1);
  return axesOf(angles)[0];
}
