import type { Game } from '../../../movement/game.ts';
import type { Brush } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { block, FAR, resting } from '../../../techniques/course.ts';
import { byGame } from '../../params.ts';

export const EXIT = { x: 2000, z: 110 };
/** Where the pool ends. The highest dive comes down short of it. */
const POOL_END = 900;
export const POOL: Brush = { ...block([0, POOL_END], [-14, 0]), kind: 'teleporter', yaw: 0 };

/** Washoi measures an exit from the floor, and Quake III from the origin. */
const targetLift = byGame({ washoi: 0 }, 24);

export interface Dive {
  recording: Recording;
  /** The player as the teleporter found them, partway through the frame that ends as `arrival`. */
  entry: Frame;
  arrival: Frame;
}

/** Runs off a ledge `drop` above a teleporter in the floor, and lets go of the keys. */
export function dive(game: Game, drop: number): Dive {
  const msec = game.frame.usualMsec;
  const speed = game.ground.runSpeed;
  const world = [
    block([-FAR, 0], [-99, drop]),
    block([0, POOL_END], [-99, -14]),
    block([POOL_END, FAR], [-99, 0]),
    block([EXIT.x - 400, EXIT.x], [0, EXIT.z]),
    { ...POOL, target: [EXIT.x, 0, EXIT.z + targetLift(game)] as const },
  ];
  const recorder = new Recorder(game, { world, start: resting(game, { x: -36, floor: drop, speed }) });
  const { origin, velocity } = recorder.simulation.player;
  let found = { x: 0, z: 0, vx: 0, vz: 0 };
  recorder.simulation.onStage = () => {
    if (origin.x < EXIT.x / 2) found = { x: origin.x, z: origin.z, vx: velocity.x, vz: velocity.z };
  };
  recorder.play(100, { msec, forward: game.keyMove }, ({ onGround }) => !onGround);
  const arrival = recorder.play(300, { msec }, ({ x }) => x > EXIT.x / 2);
  recorder.play(40, { msec }, ({ onGround, feet }) => onGround && feet < 2);
  const lower = found.z - arrival.z;
  const entry = {
    ...arrival,
    ...found,
    feet: arrival.feet + lower,
    top: arrival.top + lower,
    eye: arrival.eye + lower,
  };
  return { recording: recorder.recording, entry, arrival };
}
