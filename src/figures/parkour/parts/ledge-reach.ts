import { washoi } from '../../../movement/games/index.ts';
import { NO_LEDGE, type Rules } from '../../../movement/games/washoi/facts.ts';
import { mayGrab } from '../../../movement/games/washoi/ledge.ts';
import type { WashoiSimulation } from '../../../movement/games/washoi/simulation.ts';
import { type Feeler, feelersOf } from './ledge-feelers.ts';
import { type Approach, JUMP_TICKS, leap, setupOf } from './ledge-run.ts';

export const [LOWEST, HIGHEST] = [60, 170];

function start(height: number, approach: Approach): WashoiSimulation {
  return washoi.start(setupOf(height, approach)) as WashoiSimulation;
}

interface Moment {
  index: number;
  feelers: Feeler[];
}

/** The player as the game tested them on the frame of the grab or, without one, at the highest that it would try. */
export function decidingMoment(height: number, approach: Approach): Moment {
  const sim = start(height, approach);
  let best = -Infinity;
  let moment: Moment | undefined;
  for (let tick = 0; tick < JUMP_TICKS; tick++) {
    sim.step(leap(tick, approach));
    if (sim.player.ledge !== NO_LEDGE) return { index: tick + 1, feelers: feelersOf(sim) };
    const { x, z } = sim.player.origin;
    // Any frame within reach of the wall ranks above every frame that is not.
    const chance = -x < sim.settings.ledgeReach ? z : x;
    if (mayGrab(sim) && chance > best) [best, moment] = [chance, { index: tick + 1, feelers: feelersOf(sim) }];
  }
  return moment ?? { index: JUMP_TICKS, feelers: feelersOf(sim) };
}

function catches(height: number, approach: Approach): boolean {
  const sim = start(height, approach);
  for (let tick = 0; tick < JUMP_TICKS && sim.player.ledge === NO_LEDGE; tick++) sim.step(leap(tick, approach));
  return sim.player.ledge !== NO_LEDGE;
}

/** The stretches of whole ledge heights that a jump catches. */
export type Reach = [from: number, to: number][];

export function* sweepReach({ gap, yaw }: Omit<Approach, 'rules'>): Generator<number, Record<Rules, Reach>> {
  const reach: Record<Rules, Reach> = { manual: [], code: [] };
  for (let height = LOWEST; height <= HIGHEST; height++) {
    for (const rules of ['manual', 'code'] as const) {
      if (!catches(height, { gap, yaw, rules })) continue;
      const open = reach[rules].at(-1);
      if (open?.[1] === height - 1) open[1] = height;
      else reach[rules].push([height, height]);
    }
    yield (height - LOWEST) / (HIGHEST - LOWEST);
  }
  return reach;
}
