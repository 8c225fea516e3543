import { DEGREE } from '../../../drawing/geometry.ts';
import type { Tone } from '../../../drawing/palette.ts';
import { bestAngle, type NextPush } from '../../../techniques/push.ts';

/** The angles from the velocity, in degrees, at which a push starts, is best, and begins to cost speed. */
export interface Edges {
  min: number;
  best: number;
  max: number;
}

/** `brake` is the push that the game gives past a right angle, which is stronger in CPM. */
export function edgesOf(push: NextPush, brake: NextPush): Edges {
  const angleOf = (shadow: number): number => Math.acos(Math.min(1, shadow / push.speed)) / DEGREE;
  return { min: angleOf(push.limit), best: bestAngle(push), max: angleOf(-brake.size / 2) };
}

export interface Band {
  name: string;
  tone: Tone;
  from: number;
  to: number;
}

/** Every direction of push, as bands on both sides of the velocity. */
export function bandsOf({ min, best, max }: Edges): Band[] {
  const left: Band[] = [
    { name: 'part', tone: 'in-duck', from: min, to: best },
    { name: 'gain', tone: 'gain', from: best, to: max },
    { name: 'brake', tone: 'loss', from: max, to: 180 },
  ];
  const right = left.map((band) => ({ ...band, from: -band.to, to: -band.from }));
  return [{ name: 'nothing', tone: 'muted', from: -min, to: min }, ...left, ...right];
}
