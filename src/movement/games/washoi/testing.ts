import { expect } from 'vitest';
import type { Brush, Command, Settings, Start, Triple } from '../../run.ts';
import { TICK_MSEC, washoi } from './facts.ts';
import type { WashoiPlayer } from './player.ts';

type Span = readonly [min: number, max: number];
export type Keys = Partial<Command>;

/** The origin's height when standing on z = 0. */
export const REST = 24.03125;
export const WIDE: Span = [-20000, 20000];

export function block(x: Span, z: Span, fields: Partial<Brush> = {}, y: Span = WIDE): Brush {
  return {
    box: [
      [x[0], y[0], z[0]],
      [x[1], y[1], z[1]],
    ],
    ...fields,
  };
}

export const FLOOR = block(WIDE, [-64, 0]);

export interface Placing extends Partial<Start> {
  world?: readonly Brush[];
  settings?: Settings;
}

/** A player to give keys to, a tick at a time. By default they stand on a level floor. */
export class Rig {
  readonly sim: ReturnType<typeof washoi.start>;
  readonly player: WashoiPlayer;

  constructor(rules: string, { world = [FLOOR], settings, ...start }: Placing) {
    this.sim = washoi.start({ world, settings: { rules, ...settings }, start: { origin: [0, 0, REST], ...start } });
    this.player = this.sim.player;
  }

  get speed(): number {
    return this.player.velocity.horizontalLength();
  }

  get velocity(): Triple {
    const { x, y, z } = this.player.velocity;
    return [x, y, z];
  }

  /** The direction of travel, in degrees. */
  get heading(): number {
    return (Math.atan2(this.player.velocity.y, this.player.velocity.x) * 180) / Math.PI;
  }

  play(ticks: number = 1, keys: Keys = {}): this {
    for (let tick = 0; tick < ticks; tick++) this.sim.step({ msec: TICK_MSEC, ...keys });
    return this;
  }

  /** Plays at least one tick, until something is so, and returns how many it took. */
  until(done: (player: WashoiPlayer) => unknown, keys: Keys = {}): number {
    for (let ticks = 1; ticks <= 5000; ticks++) if (done(this.play(1, keys).player)) return ticks;
    throw new Error(`Never happened: ${done}`);
  }

  /** Plays on to the top of a rise, and returns the height of the origin there. */
  apex(keys: Keys = {}): number {
    let highest = this.player.origin.z;
    this.until(({ origin, velocity }) => {
      highest = Math.max(highest, origin.z);
      return velocity.z <= 0;
    }, keys);
    return highest;
  }
}

export function byCode(placing: Placing = {}): Rig {
  return new Rig('code', placing);
}

export function byManual(placing: Placing = {}): Rig {
  return new Rig('manual', placing);
}

/** High in the air, far from any floor. */
export function flying(x: number, y: number = 0, z: number = 0): Placing {
  return { origin: [0, 0, 5000], velocity: [x, y, z] };
}

/** Expected figures are given to two decimals. */
export function expectNear(actual: number | readonly number[], expected: number | readonly number[]): void {
  expect([actual].flat()).toEqual([expected].flat().map((value) => expect.closeTo(value, 2)));
}
