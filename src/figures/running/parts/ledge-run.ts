import type { GoldSrcGame } from '../../../movement/games/goldsrc/facts.ts';
import type { GoldSrcSimulation } from '../../../movement/games/goldsrc/simulation.ts';
import { nearEdge } from '../../../movement/games/goldsrc/walk.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { block, FAR, resting } from '../../../techniques/course.ts';
import { framesIn } from '../../common-params.ts';
import { type Entry, keepLedger } from './ledger.ts';

/** Where `nearEdge` starts its test hull, and how far it lowers it. */
export const [PROBE_AHEAD, PROBE_DOWN] = [16, 34];

interface Ledge {
  game: GoldSrcGame;
  drop: number;
  ducked: boolean;
  edgeFriction: number;
  msec: number;
  /** Where the run starts. The edge is at 0. */
  from?: number;
}

export interface LedgeRun {
  recording: Recording;
  entries: Entry[];
  /** The frames on which the probe found no floor. */
  overEdge: Set<number>;
  /** The first frame that ends in the air, or the last of a run that never left the ledge. */
  brink: Frame;
  /** How far below the feet the probe searches. */
  reach: number;
}

/** Runs straight off a ledge at top speed, and falls to the floor below. */
export function runOffLedge({ game, drop, ducked, edgeFriction, msec, from = ducked ? -30 : -59 }: Ledge): LedgeRun {
  const recorder = new Recorder(game, {
    settings: { edgeFriction },
    world: [block([-FAR, 0], [-1024, 0]), block([0, FAR], [-1024, -drop])],
    start: resting(game, { x: from, ducked, speed: game.defaults.maxSpeed * (ducked ? game.duck.slowdown : 1) }),
  });
  const entries = keepLedger(recorder);
  const command = { msec, forward: game.keyMove, duck: ducked };
  const overEdge = new Set<number>();
  const brink = recorder.play(
    framesIn(1.2, msec),
    ({ index }) => {
      if (nearEdge(recorder.simulation as GoldSrcSimulation)) overEdge.add(index + 1);
      return command;
    },
    ({ onGround }) => !onGround,
  );
  recorder.play(framesIn(1, msec), command, ({ onGround, x }) => onGround || x > 104);
  const hull = ducked ? game.body.ducked : game.body.standing;
  return { recording: recorder.recording, entries, overEdge, brink, reach: PROBE_DOWN - hull.bottom };
}
