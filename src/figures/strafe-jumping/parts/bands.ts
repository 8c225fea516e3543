import type { Tone } from '../../../drawing/palette.ts';
import type { GainZone } from '../../../techniques/push.ts';

export interface Band {
  name: string;
  tone: Tone;
  from: number;
  to: number;
}

/** Every direction of push, as bands on both sides of the velocity. */
export function bandsOf({ from, best, to }: GainZone): Band[] {
  const left: Band[] = [
    { name: 'part', tone: 'in-duck', from, to: best },
    { name: 'gain', tone: 'gain', from: best, to },
    { name: 'brake', tone: 'loss', from: to, to: 180 },
  ];
  const right = left.map((band) => ({ ...band, from: -band.to, to: -band.from }));
  return [{ name: 'nothing', tone: 'muted', from: -from, to: from }, ...left, ...right];
}
