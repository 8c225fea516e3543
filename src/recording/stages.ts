import type { Command } from '../movement/run.ts';
import { type Frame, LEADING_COLUMNS, readFrame, writeFrame } from './frame.ts';
import type { Recorder } from './recorder.ts';

/** The player part-way through a frame, as the stage of this name left them. */
export interface Stage extends Frame {
  name: string;
}

/** Halfway up the hull. Arrows start here, because Source's origin is at the feet and one pointing down would be buried. */
export function waistOf({ feet, top }: Frame): number {
  return (feet + top) / 2;
}

/** Plays one command and returns the state before it, named "start", then the state after each stage that the core reports. */
export function stepByStage(recorder: Recorder, command: Command): Stage[] {
  const { simulation, last } = recorder;
  const stages: Stage[] = [{ ...last, name: 'start' }];
  const data = new Float64Array(LEADING_COLUMNS.length + simulation.game.columns.length);
  simulation.onStage = (name) => {
    writeFrame(data, 0, last.time, simulation);
    stages.push({ ...readFrame(data, 0, last.index, last.command, simulation.player.inDuck), name });
  };
  recorder.step(command);
  simulation.onStage = undefined;
  return stages;
}

/** The first stage of this name. */
export function stageNamed(stages: readonly Stage[], name: string): Stage {
  return stages.find((stage) => stage.name === name) as Stage;
}
