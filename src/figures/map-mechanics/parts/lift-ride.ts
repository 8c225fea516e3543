import { washoi } from '../../../movement/games/index.ts';
import type { Rules } from '../../../movement/games/washoi/facts.ts';
import type { Brush } from '../../../movement/run.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { block, FAR, FLOOR, resting } from '../../../techniques/course.ts';

export const LIFT = { halfWidth: 36, deck: 8, travel: 100 };
export const [JUMP_FRAME, LAST_FRAME] = [10, 200];

interface Shaft {
  ceiling: number;
  crusher: boolean;
  damage: number;
  jump: boolean;
  rules: Rules;
}

export interface Ride {
  recording: Recording;
  /** How far the lift has risen, on each frame. */
  offsets: number[];
  crusher: boolean;
}

/** Stands on a lift under a ceiling until time or health runs out. */
export function rideLift({ ceiling, crusher, damage, jump, rules }: Shaft): Ride {
  const { halfWidth, deck, travel } = LIFT;
  const lift: Brush = { ...block([-halfWidth, halfWidth], [0, deck]), kind: 'mover', travel, crusher, damage };
  const world = [FLOOR, block([-FAR, FAR], [ceiling, 999]), lift];
  const recorder = new Recorder(washoi, { settings: { rules }, world, start: resting(washoi, { floor: deck }) });
  const { recording, simulation } = recorder;
  const offsets = [0];
  while (recorder.last.index < LAST_FRAME && simulation.player.health > 0) {
    recorder.step({ msec: washoi.frame.usualMsec, jump: jump && recorder.last.index === JUMP_FRAME });
    offsets.push(simulation.movers[0]?.offset ?? 0);
  }
  return { recording, offsets, crusher };
}

export type Motion = 'rising' | 'blocked' | 'going down' | 'waiting';

/** What the lift did on a frame. */
export function motionOn({ offsets }: Ride, index: number): Motion {
  const [before = 0, after = 0] = [offsets[index - 1], offsets[index]];
  if (after !== before) return after > before ? 'rising' : 'going down';
  return after > 0 && after < LIFT.travel ? 'blocked' : 'waiting';
}
