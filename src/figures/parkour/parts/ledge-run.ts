import { washoi } from '../../../movement/games/index.ts';
import { HANGING, NO_LEDGE, PULLING, type Rules } from '../../../movement/games/washoi/facts.ts';
import type { Command, Setup } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { columnOf, frameAt, type Recording } from '../../../recording/recording.ts';
import { block, FAR, FLOOR, resting } from '../../../techniques/course.ts';
import { TICK } from './rules.ts';

export const ACTIONS = { forward: 'Forward', nothing: 'No keys', jump: 'Jump', duck: 'Duck' };
/** The ticks to play, which is more than a jump lasts if it catches nothing. */
export const JUMP_TICKS = 80;
/** Jump or duck is pressed this long after the grab. */
const REACTION_TICKS = 8;

export interface Approach {
  gap: number;
  yaw: number;
  rules: Rules;
}

export function setupOf(height: number, { gap, rules }: Approach): Setup {
  const start = resting(washoi, { x: -washoi.body.halfWidth - gap });
  return { settings: { rules }, world: [FLOOR, block([0, FAR], [0, height])], start };
}

export function leap(tick: number, { yaw }: Approach): Command {
  return { ...TICK, yaw, forward: 1, jump: tick === 0 };
}

export interface LedgeRun {
  recording: Recording;
  grab: Frame | undefined;
  rising: boolean;
  hangTicks: number;
  pullTicks: number;
}

/** Jumps at a ledge with forward held and, once it is caught, changes to the keys of `action`. */
export function ledgeRun(height: number, approach: Approach, action: keyof typeof ACTIONS): LedgeRun {
  const recorder = new Recorder(washoi, setupOf(height, approach));
  const { recording } = recorder;
  const { player } = recorder.simulation;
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
    recording.frames.filter((frame) => columnOf(recording, frame, 'ledge') === state).length;
  return {
    recording,
    grab,
    rising: frameAt(recording, last.index - 1).vz > 0,
    hangTicks: ticksIn(HANGING),
    pullTicks: ticksIn(PULLING),
  };
}
