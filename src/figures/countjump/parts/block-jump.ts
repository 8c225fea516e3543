import { AIR_SPEED_CAP } from '../../../movement/games/goldsrc/facts.ts';
import { cs16 } from '../../../movement/games/index.ts';
import type { Brush, Setup } from '../../../movement/run.ts';
import type { Flight } from '../../../recording/flights.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { block, FAR, FLOOR, resting } from '../../../techniques/course.ts';
import { headingOf } from '../../../techniques/hands.ts';
import { type JumpStats, jumpStats } from '../../../techniques/jump-stats.ts';
import { angleWithShadow } from '../../../techniques/push.ts';
import { alternating, type Pilot } from '../../../techniques/strafe.ts';
import { COASTING, Jumper, strafer } from './jumper.ts';

/** How the jump itself is flown. */
export interface Flying {
  strafes: number;
  /** In per cent. */
  sync: number;
  turn: number;
  tuck: boolean;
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
  /** It ends where the feet come down to the blocks' height, whether or not one is under them. */
  flight: Flight;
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

/** A good jump that a person could make. */
export const HUMAN: Flying = { strafes: 6, sync: 85, turn: 2.2, tuck: true };
export const CAP = cs16.capThreshold * cs16.defaults.maxSpeed;
export const CUT_TO = CAP * cs16.capPenalty;
export const HALF_WIDTH = cs16.body.halfWidth;
/** Edge friction needs a drop of 70. */
const [SHALLOW, DEEP] = [40, 128];
/** How much of the hull is still over a ledge as it leaves. */
const TOEHOLD = 0.01;
const FLIGHT_FRAMES = 73;
/** In degrees. A strafe that bent further would have to take off backwards. */
const WIDEST_BEND = 150;

/** In degrees: how far a late mouse is from the nearest view that would gain. */
const LAG = 0.5;

/** Fumbles as a person does: each strafe's key goes down before the mouse has come round, and those frames gain nothing. */
function withLateMouse(pilot: Pilot, { strafes, sync }: Flying): Pilot {
  const length = FLIGHT_FRAMES / strafes;
  const fumblesBefore = (strafe: number): number => Math.round(Math.ceil(strafe * length - 1e-9) * (1 - sync / 100));
  let [frame, fumbles] = [0, 0];
  return (sim, buttons) => {
    const command = pilot(sim, buttons);
    if (fumbles >= fumblesBefore(Math.floor(frame++ / length) + 1)) return command;
    fumbles++;
    const { x, y } = sim.player.velocity;
    const behind = 90 - angleWithShadow(AIR_SPEED_CAP, Math.hypot(x, y)) + LAG;
    return { ...command, yaw: headingOf(sim) + Math.sign(command.side ?? 0) * behind };
  };
}

function setupAt({ speed, ledge }: Approach, world: Brush[], x: number, y: number, heading: number): Setup {
  const [, , z] = resting(cs16, { floor: ledge ?? 0 }).origin;
  return {
    world: ledge ? [...world, block([-FAR, x - HALF_WIDTH + TOEHOLD], [0, ledge])] : world,
    start: { origin: [x, y, z], velocity: [speed * Math.cos(heading), speed * Math.sin(heading), 0] },
  };
}

function fly(setup: Setup, approach: Approach, flying: Flying): [Jumper, Frame] {
  const { strafes, turn, tuck } = flying;
  const jumper = new Jumper(cs16, setup);
  approach.play(jumper);
  const edge = jumper.last;
  const rightFirst = alternating(FLIGHT_FRAMES / strafes, 1);
  const mouse = { turn: Math.min(turn, (WIDEST_BEND * strafes) / FLIGHT_FRAMES) };
  const pilot = withLateMouse(strafer(cs16, rightFirst, mouse), flying);
  jumper.jump(pilot);
  const { onGround, feet, ducked } = jumper.fall(pilot, tuck);
  // Feet that are still above the block may yet catch its lip.
  if (!onGround && feet > 0) jumper.step(COASTING(jumper.simulation, { duck: ducked }));
  return [jumper, edge];
}

/**
 * Jumps a gap that begins at x = 0. A rehearsal on open floor finds the start from which the player
 * takes off at the very edge and lands straight across.
 */
export function blockJump(approach: Approach, flying: Flying, gap: number, deep = false): BlockJump {
  const depth = deep ? DEEP : SHALLOW;
  const [{ last: end }, from] = fly(setupAt(approach, [FLOOR], 0, 0, 0), approach, flying);
  const heading = -Math.atan2(end.y - from.y, end.x - from.x);
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  const [x, y] = [HALF_WIDTH - TOEHOLD - from.x * cos + from.y * sin, -from.x * sin - from.y * cos];

  const world = [block([-FAR, 0], [-1024, 0]), block([0, gap], [-1024, -depth]), block([gap, FAR], [-1024, 0])];
  const runway: Brush = {
    box: [
      [0, y - 2 * HALF_WIDTH, -1024],
      [Math.max(0, x) + 2 * HALF_WIDTH, FAR, 0],
    ],
  };
  const [jumper, edge] = fly(
    setupAt(approach, approach.runway ? [...world, runway] : world, x, y, heading),
    approach,
    flying,
  );
  const { recording, last: landing } = jumper;
  const flight: Flight = {
    takeOff: frameAt(recording, edge.index + 1),
    landing,
    frames: landing.index - edge.index,
    time: landing.time - edge.time,
    height: Math.max(...recording.frames.slice(edge.index).map(({ feet }) => feet)) - edge.feet,
  };
  jumper.play(6, () => COASTING(jumper.simulation, { duck: landing.ducked }));
  const capped = flight.takeOff.speed < edge.speed - 1;
  const stats = jumpStats(cs16, recording, flight);
  const jumpoff = HALF_WIDTH - edge.x;
  return {
    recording,
    edge,
    flight,
    stats,
    gap,
    capped,
    made: landing.onGround && landing.feet > 0,
    jumpoff,
    spare: stats.distance - jumpoff - gap,
  };
}
