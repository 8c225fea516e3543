import { pairs, sum } from 'd3-array';
import { brief, signed } from '../../../drawing/format.ts';
import type { Setup } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { pushAt, wrapAngle } from '../../../techniques/hands.ts';
import { type JumpStats, jumpStats } from '../../../techniques/jump-stats.ts';
import { bestStrafer, circling, type Pilot } from '../../../techniques/strafe.ts';
import { type Air, handsFor, setupFor } from './air.ts';

/** More frames than any jump has. */
const LONGEST = 2000;

/** One jump, from the last frame on the ground to the landing. */
export interface Jump extends JumpStats {
  recording: Recording;
  frames: number;
  landing: Frame;
}

export function oneJump(air: Air, setup: Setup, pilot: Pilot): Jump {
  const recorder = new Recorder(air.game, setup);
  const { simulation, recording } = recorder;
  const duck = setup.start.ducked ?? false;
  /** A jump that ducks by itself lands as its legs stretch, before friction, so it ends on the frame before that. */
  function landsNext(): boolean {
    const ahead = simulation.copy();
    ahead.step({ msec: handsFor(air).msec });
    return ahead.player.onGround;
  }
  const landing = recorder.play(
    LONGEST,
    ({ index }) => pilot(simulation, { jump: index === 0, duck }),
    ({ onGround }) => onGround || (Boolean(air.game.jump.ducks) && landsNext()),
  );
  // Not found by `flightsOf`, because Quake III has not yet looked for the ground on frame 0.
  const height = Math.max(...recording.frames.map(({ feet }) => feet));
  const flight = { takeOff: frameAt(recording, 1), landing, frames: landing.index, time: landing.time, height };
  const stats = jumpStats(air.game, recording, flight, handsFor(air).keys);
  // A server counts only how far the speed rose, but these figures show losses too.
  return { ...stats, gain: landing.speed - stats.prestrafe, recording, frames: flight.frames, landing };
}

/** A jump that pushes at one angle to the left of the velocity throughout. */
export function heldJump(air: Air, speed: number, angle: number): Jump {
  return oneJump(air, setupFor(air, { speed }), (sim, buttons) => pushAt(handsFor(air), sim, 1, angle, buttons));
}

/** A jump that turns left at the best angle on every frame. */
export function idealJump(air: Air, speed: number, ducked = false): Jump {
  return oneJump(air, setupFor(air, { speed, ducked }), bestStrafer(handsFor(air), circling()));
}

/** In degrees a second, leaving out the frame of the jump, on which Quake III's best angle is a different one. */
export function meanTurnRate(recording: Recording): number {
  const turns = pairs(recording.frames.slice(2), (before, after) =>
    wrapAngle((after.command.yaw ?? 0) - (before.command.yaw ?? 0)),
  );
  return sum(turns) / (frameAt(recording, Infinity).time - frameAt(recording, 2).time);
}

interface Score {
  gain: string;
  possible: string;
  percent: number;
}

/** A gain and the most that was possible, as they are printed. The percentage is of those very numbers, so it adds up. */
export function scoreOf(gain: number, possible: number): Score {
  const digits = possible < 10 ? 2 : 0;
  const [got, most] = [Number(gain.toFixed(digits)), Number(possible.toFixed(digits))];
  return { gain: signed(got, digits), possible: brief(most, digits), percent: most > 0 ? (100 * got) / most : 0 };
}

export const NO_GAIN = 'The push is too weak here for any strafe to gain.';

/** The change of speed on one frame. */
export function gainOn(recording: Recording, { index, speed }: Frame): number {
  return speed - frameAt(recording, index - 1).speed;
}
