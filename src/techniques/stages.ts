import type { Game } from '../movement/game.ts';
import type { Command } from '../movement/run.ts';
import type { Recorder } from './recorder.ts';
import type { Frame } from './take.ts';

/** The player part-way through a frame, as the stage of this name left them. */
export interface Stage extends Frame {
  name: string;
}

/** Halfway up the hull. Arrows start here, because Source's origin is at the feet and one pointing down would be buried. */
export function waistOf({ feet, top }: Frame): number {
  return (feet + top) / 2;
}

/** Plays one command and returns the state before it, named "start", then the state after each stage that the core reports. */
export function stepByStage(game: Game, recorder: Recorder, command: Command): Stage[] {
  const { simulation, last } = recorder;
  const stages: Stage[] = [{ ...last, name: 'start' }];
  simulation.onStage = (name) => {
    const { origin, velocity, onGround, ducked, inDuck, viewZ } = simulation.player;
    const { bottom, top } = ducked ? game.body.ducked : game.body.standing;
    const { x, y, z } = origin;
    const heights = { feet: z + bottom, top: z + top, eye: z + viewZ };
    const motion = { vx: velocity.x, vy: velocity.y, vz: velocity.z, speed: Math.hypot(velocity.x, velocity.y) };
    stages.push({ ...last, name, x, y, z, ...heights, ...motion, onGround, ducked, inDuck });
  };
  recorder.step(command);
  simulation.onStage = undefined;
  return stages;
}

/** The first stage of this name. */
export function stageNamed(stages: readonly Stage[], name: string): Stage {
  return stages.find((stage) => stage.name === name) as Stage;
}
