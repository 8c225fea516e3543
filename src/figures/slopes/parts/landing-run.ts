import { range } from 'd3-array';
import { clamp, DEGREE } from '../../../drawing/geometry.ts';
import type { Game } from '../../../movement/game.ts';
import type { Setup } from '../../../movement/run.ts';
import { ramp } from '../../../techniques/course.ts';
import type { Limits } from '../../params.ts';

export interface Fall {
  game: Game;
  /** How far above the ramp the fall starts. */
  drop: number;
  slope: number;
  speed: number;
  msec: number;
}

export const DROPS = [20, 100] as const;
export const DROP_STEP = 0.25;
/** The drops that may be typed. A lower start could lie inside the ground layer. */
export const DROP_LIMITS: Limits = [5, 1000];
export const LONGEST_FALL = 5000;

/** The fastest flight whose longest fall, onto 45°, stays under the game's highest velocity. */
export function speedLimits({ defaults }: Game): Limits {
  const most = Number(defaults['maxVelocity']);
  return [0, Math.min(1500, Math.floor((most ** 2 - 2 * defaults.gravity * DROP_LIMITS[1]) / (2 * most)))];
}

/** The drops that the comb shows: the slider's own, or as many again round one that lies beyond them. */
export function dropsAround(drop: number): number[] {
  const span = DROPS[1] - DROPS[0];
  const first =
    drop >= DROPS[0] && drop <= DROPS[1]
      ? DROPS[0]
      : clamp(Math.round(drop - span / 2), DROP_LIMITS[0], DROP_LIMITS[1] - span);
  return range(first, first + span + DROP_STEP, DROP_STEP);
}

/** Where the hull's rear corner must start for its arc to meet the ramp at the world's origin. */
function fallStart({ game, drop, slope, speed }: Omit<Fall, 'msec'>): { x: number; z: number } {
  const { gravity } = game.defaults;
  const receding = speed * Math.tan(slope * DEGREE);
  const time = (receding + Math.sqrt(receding ** 2 + 2 * gravity * drop)) / gravity;
  return { x: -speed * time, z: (gravity * time ** 2) / 2 };
}

export function fallSetup(fall: Fall): Setup {
  const { halfWidth, standing } = fall.game.body;
  const { x, z } = fallStart(fall);
  return {
    world: [ramp(-fall.slope, [-8192, 4096])],
    start: { origin: [x + halfWidth, 0, z - standing.bottom], velocity: [fall.speed, 0, 0] },
  };
}

/** The horizontal speed gained by the first frame that ends on the ground, to a tenth. */
export function landingGain(fall: Fall): number {
  const simulation = fall.game.start(fallSetup(fall));
  const command = { msec: fall.msec };
  for (let frame = 0; frame < LONGEST_FALL && !simulation.player.onGround; frame++) simulation.step(command);
  return Math.round(10 * (simulation.player.velocity.x - fall.speed)) / 10;
}

/** The gain from every drop on the slider. */
export function* sweepDrops(fall: Omit<Fall, 'drop'>): Generator<number, number[]> {
  const gains: number[] = [];
  for (const drop of dropsAround(DROPS[0])) {
    gains.push(landingGain({ ...fall, drop }));
    if (drop % 10 === 0) yield (drop - DROPS[0]) / (DROPS[1] - DROPS[0]);
  }
  return gains;
}
