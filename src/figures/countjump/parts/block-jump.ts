import type { Game } from '../../../movement/game.ts';
import { cs16 } from '../../../movement/games/index.ts';
import type { Brush, Settings, Setup } from '../../../movement/run.ts';
import type { Flight } from '../../../recording/flights.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { block, FAR, FLOOR, resting } from '../../../techniques/course.ts';
import { type JumpStats, jumpStats } from '../../../techniques/jump-stats.ts';
import { type Flying, jumpPilot } from './jump-pilot.ts';
import { Jumper, MSEC } from './jumper.ts';

/** The gap, and the server that it is on. By default that is stock CS 1.6. */
export interface Course {
  gap: number;
  deep?: boolean;
  game?: Game;
  msec?: number;
  settings?: Settings;
}

/** Everything before the jump. */
export interface Approach {
  speed: number;
  /** Starts at the very edge of a ledge this high. */
  ledge?: number;
  /** Starts beyond the edge of the near block, and so needs floor there. */
  runway?: boolean;
  play(jumper: Jumper): void;
}

export interface BlockJump {
  recording: Recording;
  /** The last frame before the jump. */
  edge: Frame;
  /** The flight ends where the feet come down to the blocks' height, whether or not one is under them. */
  flight: Flight;
  /** The jump as a server would measure it had it landed, so that its distance does not depend on the block. */
  stats: JumpStats;
  gap: number;
  made: boolean;
  /** Whether the cap cut the jump. */
  capped: boolean;
  /** How far the heel was from the brink at the jump. */
  jumpoff: number;
  /** How far the hull's front got past the far block's edge: the distance, less the jumpoff and the gap. */
  spare: number;
}

export const CAP = cs16.capThreshold * cs16.defaults.maxSpeed;
export const CUT_TO = CAP * cs16.capPenalty;
export const HALF_WIDTH = cs16.body.halfWidth;
/** The depths of the gap. Edge friction needs a drop of 70, so only the deep one has it. */
const [SHALLOW, DEEP] = [40, 128];
/** Any jump lands across this gap, and it is still wide enough for edge friction. */
const EASY_GAP = 64;
/** How much of the hull is still over a ledge as it leaves. */
const TOEHOLD = 0.01;
/** The height at which the gap is measured, just under the floor of the shallow pit. */
export const RULER = -42;
/** The run goes on for so many frames after the flight. A miss gets enough to reach the floor of the shallow pit. */
const [AFTER_LANDING, AFTER_MISS] = [6, 13];

function flightBetween({ frames }: Recording, edge: Frame, landing: Frame): Flight {
  return {
    takeOff: frames[edge.index + 1] as Frame,
    landing,
    frames: landing.index - edge.index,
    time: landing.time - edge.time,
    height: Math.max(...frames.slice(edge.index).map(({ feet }) => feet)) - edge.feet,
  };
}

/**
 * Jumps a gap that begins at x = 0. A rehearsal on open floor finds the start from which the player takes off at the
 * very edge and lands straight across. The jump is then measured over an easy gap, and replayed over the real one.
 */
export function blockJump(approach: Approach, flying: Flying, course: Course): BlockJump {
  const { gap, deep, game = cs16, msec = MSEC, settings } = course;
  const { speed, ledge = 0 } = approach;

  function setupAt(world: Brush[], x: number, y: number, heading: number): Setup {
    const [, , z] = resting(game, { floor: ledge }).origin;
    return {
      ...(settings && { settings }),
      world: ledge ? [...world, block([-FAR, x - HALF_WIDTH + TOEHOLD], [0, ledge])] : world,
      start: { origin: [x, y, z], velocity: [speed * Math.cos(heading), speed * Math.sin(heading), 0] },
    };
  }

  function fly(setup: Setup): [Recording, from: Frame, to: Frame] {
    const jumper = new Jumper(game, setup, msec);
    approach.play(jumper);
    const [from, pilot] = [jumper.last, jumpPilot(jumper, flying)];
    jumper.jump(pilot);
    return [jumper.recording, from, jumper.fall(pilot, flying.tuck)];
  }

  const [, from, to] = fly(setupAt([FLOOR], 0, 0, 0));
  const heading = -Math.atan2(to.y - from.y, to.x - from.x);
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  const [x, y] = [HALF_WIDTH - TOEHOLD - from.x * cos + from.y * sin, -from.x * sin - from.y * cos];
  const runway: Brush = {
    box: [
      [0, y - 2 * HALF_WIDTH, -1024],
      [Math.max(0, x) + 2 * HALF_WIDTH, FAR, 0],
    ],
  };

  function setupFor(width: number): Setup {
    const pit = block([0, width], [-1024, deep ? -DEEP : -SHALLOW]);
    const world = [block([-FAR, 0], [-1024, 0]), pit, block([width, FAR], [-1024, 0])];
    return setupAt(approach.runway ? [...world, runway] : world, x, y, heading);
  }

  const [measured, start, end] = fly(setupFor(EASY_GAP));
  const stats = jumpStats(game, measured, flightBetween(measured, start, end));

  const jumper = new Jumper(game, setupFor(gap), msec);
  for (const command of measured.run.commands) jumper.step(command);
  const coast = (frames: number): Frame =>
    jumper.play(frames, () => jumper.coasting(jumper.simulation, { duck: end.ducked }));
  // Feet that are still above the block may yet catch its lip.
  const landing = coast(Number(!jumper.last.onGround && jumper.last.feet > 0));
  const { recording } = jumper;
  const edge = frameAt(recording, start.index);
  const flight = flightBetween(recording, edge, landing);
  const made = landing.onGround && landing.feet > 0;
  coast(made ? AFTER_LANDING : AFTER_MISS);
  const jumpoff = HALF_WIDTH - edge.x;
  return {
    recording,
    edge,
    flight,
    stats,
    gap,
    capped: flight.takeOff.speed < edge.speed - 1,
    made,
    jumpoff,
    spare: stats.distance - jumpoff - gap,
  };
}
