import { HANGING, NO_LEDGE, PULLING } from '../../../movement/games/washoi/facts.ts';
import { washoi } from '../../../movement/games/washoi/index.ts';
import { mayGrab } from '../../../movement/games/washoi/ledge.ts';
import { startWashoi, type WashoiSimulation } from '../../../movement/games/washoi/simulation.ts';
import type { Command, Setup } from '../../../movement/run.ts';
import { BodyRecorder, type Rules } from '../../../techniques/body-recorder.ts';
import { block, FAR, FLOOR, resting } from '../../../techniques/course.ts';
import { columnOf, type Frame, frameAt, type Take } from '../../../techniques/take.ts';
import { type Feeler, feelersOf } from './ledge-feelers.ts';
import { TICK } from './rules.ts';

export const [LOWEST, HIGHEST] = [60, 170];
export const ACTIONS = { forward: 'Forward', nothing: 'No keys', jump: 'Jump', duck: 'Duck' };
/** Longer than a jump that catches nothing. */
const JUMP_TICKS = 80;
/** Jump or duck is pressed this long after the grab. */
const REACTION_TICKS = 8;

interface Approach {
  gap: number;
  yaw: number;
  rules: Rules;
}

function setupOf(height: number, { gap }: Approach): Setup {
  return { world: [FLOOR, block([0, FAR], [0, height])], start: resting(washoi, { x: -washoi.body.halfWidth - gap }) };
}

function leap(tick: number, { yaw }: Approach): Command {
  return { ...TICK, yaw, forward: 1, jump: tick === 0 };
}

export interface LedgeRun {
  take: Take;
  grab: Frame | undefined;
  rising: boolean;
  hangTicks: number;
  pullTicks: number;
}

/** Jumps at a ledge with forward held and, once it is caught, changes to the keys of `action`. */
export function ledgeRun(height: number, approach: Approach, action: keyof typeof ACTIONS): LedgeRun {
  const recorder = new BodyRecorder(washoi, setupOf(height, approach), approach.rules);
  const { take, washoiPlayer: player } = recorder;
  const last = recorder.play(
    JUMP_TICKS,
    ({ index }) => leap(index, approach),
    () => player.ledge !== NO_LEDGE,
  );
  const grab = player.ledge === NO_LEDGE ? undefined : last;
  const idle = { ...TICK, yaw: approach.yaw };
  if (grab) {
    recorder.play(
      400,
      ({ index }) => {
        const pressed = index + 1 - grab.index >= REACTION_TICKS && index - grab.index < 2 * REACTION_TICKS;
        return {
          ...idle,
          forward: Number(action === 'forward'),
          jump: pressed && action === 'jump',
          duck: pressed && action === 'duck',
        };
      },
      ({ onGround }) => onGround,
    );
  }
  recorder.play(15, idle);
  const ticksIn = (state: number): number =>
    take.frames.filter((frame) => columnOf(take, frame, 'ledge') === state).length;
  return {
    take,
    grab,
    rising: frameAt(take, last.index - 1).vz > 0,
    hangTicks: ticksIn(HANGING),
    pullTicks: ticksIn(PULLING),
  };
}

function start(height: number, approach: Approach): WashoiSimulation {
  return startWashoi({ ...setupOf(height, approach), settings: { rules: approach.rules } });
}

/** The player as the game tested them on the frame of the grab or, without one, at the highest that it would try. */
export function decidingMoment(height: number, approach: Approach): { index: number; feelers: Feeler[] } {
  const sim = start(height, approach);
  let [index, best] = [JUMP_TICKS, -Infinity];
  for (let tick = 0; tick < JUMP_TICKS; tick++) {
    sim.step(leap(tick, approach));
    if (sim.player.ledge !== NO_LEDGE) return { index: tick + 1, feelers: feelersOf(sim) };
    const { x, z } = sim.player.origin;
    // Any frame within reach of the wall beats every frame that is not.
    const chance = -x < sim.settings.ledgeReach ? z : x;
    if (mayGrab(sim) && chance > best) [index, best] = [tick + 1, chance];
  }
  const replay = start(height, approach);
  for (let tick = 0; tick < index; tick++) replay.step(leap(tick, approach));
  return { index, feelers: feelersOf(replay) };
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
