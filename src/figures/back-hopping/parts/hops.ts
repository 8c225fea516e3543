import { hl2 } from '../../../movement/games/index.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { type BackHop, backHopper } from '../../../techniques/back-hop.ts';
import { FLOOR, resting } from '../../../techniques/course.ts';
import { type Choice, choice } from '../../params.ts';
import { stepWatchingJump, type TakeOff, TICK } from './take-off.ts';

export interface Hops {
  recording: Recording;
  takeOffs: TakeOff[];
}

export function stanceChoice(inSettings = false): Choice<'ducked' | 'standing'> {
  return choice({ label: 'Land', options: { ducked: 'Ducked', standing: 'Standing' }, inSettings });
}

/** Hops from a sprint for so many ticks, or until the last of the plan's `jumps` has landed. */
export function hop(plan: Omit<BackHop, 'game' | 'msec'>, ticks: number): Hops {
  const recorder = new Recorder(hl2, { world: [FLOOR], start: resting(hl2, { speed: hl2.defaults.sprintSpeed }) });
  const pilot = backHopper({ game: hl2, msec: TICK, runUpMsec: 120, ...plan });
  const takeOffs: TakeOff[] = [];
  while (recorder.last.index < ticks && !(takeOffs.length === plan.jumps && recorder.last.onGround)) {
    const command = pilot(recorder.simulation);
    if (command.jump) takeOffs.push(stepWatchingJump(recorder, command));
    else recorder.step(command);
  }
  return { recording: recorder.recording, takeOffs };
}
