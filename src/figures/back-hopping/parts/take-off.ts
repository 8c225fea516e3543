import { hl2 } from '../../../movement/games/index.ts';
import type { Command, Settings } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { FLOOR, resting } from '../../../techniques/course.ts';

export const TICK = hl2.frame.usualMsec;

export type Gait = 'running' | 'walking' | 'sprinting' | 'ducked';

/** One jump, with the horizontal velocity on either side of the jump's own step. */
export interface TakeOff {
  frame: Frame;
  before: { x: number; y: number; speed: number };
  after: TakeOff['before'];
}

/** Plays one tick. The keys push later in the same tick, so the velocity is read as the jump leaves it. */
export function stepWatchingJump(recorder: Recorder, command: Command): TakeOff {
  const { simulation } = recorder;
  const read = ({ x, y } = simulation.player.velocity) => ({ x, y, speed: Math.hypot(x, y) });
  const before = read();
  let after = before;
  simulation.onStage = (stage) => {
    if (stage === 'jump') after = read();
  };
  const frame = recorder.step(command);
  simulation.onStage = undefined;
  return { frame, before, after };
}

/** A single jump from a speed along +x. */
export function jumpFrom(
  speed: number,
  gait: Gait,
  hands: Partial<Command>,
  settings: Settings = {},
): TakeOff & { recording: Recording } {
  const duck = gait === 'ducked';
  const recorder = new Recorder(hl2, { settings, world: [FLOOR], start: resting(hl2, { speed, ducked: duck }) });
  const held = { msec: TICK, duck, walk: gait === 'walking', sprint: gait === 'sprinting', ...hands };
  const takeOff = stepWatchingJump(recorder, { ...held, jump: true });
  recorder.play(100, { ...held, forward: 0 }, ({ onGround }) => onGround);
  return { ...takeOff, recording: recorder.recording };
}

/** Finds the cap as the speed that remains after a forward jump from far above it. */
export function capOf(gait: Gait): number {
  return jumpFrom(1000, gait, {}).after.speed;
}
