import { DEGREE } from '../../../drawing/geometry.ts';
import { headingOf } from '../../../techniques/hands.ts';
import { humanStrafer } from '../../../techniques/human-strafer.ts';
import { angleWithShadow, nextPush } from '../../../techniques/push.ts';
import { alternating, type Pilot } from '../../../techniques/strafe.ts';
import { type Jumper, LONGEST_FLIGHT } from './jumper.ts';

/** What the hands do during the jump itself. Every figure of a block jump takes the same four. */
export interface Flying {
  strafes: number;
  /** The sync, in per cent. */
  sync: number;
  /** How far the path bends in a frame, on average, in degrees. */
  turn: number;
  tuck: boolean;
}

/** A good jump that a person could make. */
export const HUMAN: Flying = { strafes: 6, sync: 85, turn: 2.2, tuck: true };

/** A smooth mouse gives a sync between these. To go beyond them, the view has to be set anew on every frame. */
export const [LEAST_SMOOTH_SYNC, MOST_SMOOTH_SYNC] = [55, 95];
/** The most that a strafe may bend the path, in degrees. One that bent further would have to take off backwards. */
const WIDEST_BEND = 150;
/** In degrees: the most that a person bends the path in one strafe. */
const WIDEST_SWEEP = 80;
/** A stroke of the mouse starts and ends at rest, so its middle is this much faster than its average. */
const PEAK_RATE = 1.5;
/** In degrees: how far a late mouse is from the nearest view that would gain. */
const LATE_BY = 0.5;

/** Tries the jump without strafing, to learn its length in frames and the least that a frame of it can push. */
function plainFlight(jumper: Jumper, tuck: boolean): { frames: number; weakest: number } {
  const [sim, hands] = [jumper.simulation.copy(), jumper.hands('side')];
  const { player, game } = sim;
  const isDown = (): boolean => player.velocity.z <= 0 && player.origin.z + sim.hull.bottom <= game.ground.reach;
  let [frames, weakest] = [1, Infinity];
  sim.step({ msec: hands.msec, jump: true });
  for (; !isDown() && frames < LONGEST_FLIGHT; frames++) {
    const falling = player.velocity.z < 0;
    if (!falling) {
      const { size, limit } = nextPush(hands, sim);
      weakest = Math.min(weakest, size, limit);
    }
    sim.step({ msec: hands.msec, duck: tuck && falling });
  }
  return { frames, weakest };
}

/** Strafes at the best angle, but misses just as many frames at the start of each strafe as the sync asks for. */
function machineStrafer(jumper: Jumper, { strafes, sync, turn }: Flying, strafeFrames: number): Pilot {
  const limits = { turn: Math.min(turn, WIDEST_BEND / strafeFrames) };
  const pilot = jumper.idealStrafer(alternating(strafeFrames, 1), limits);
  const missedBy = (strafe: number): number =>
    Math.round(Math.ceil(Math.min(strafe, strafes) * strafeFrames - 1e-9) * (1 - sync / 100));
  let [frame, missed] = [0, 0];
  return (sim, buttons) => {
    const command = pilot(sim, buttons);
    if (missed >= missedBy(Math.floor(frame++ / strafeFrames) + 1)) return command;
    missed++;
    const { limit, speed } = nextPush(jumper.hands('side'), sim, buttons);
    const behind = 90 - angleWithShadow(limit, speed) + LATE_BY;
    return { ...command, yaw: headingOf(sim) + Math.sign(command.side ?? 0) * behind };
  };
}

/** The pilot for a jump from where the jumper now stands. Its first strafe is to the right. */
export function jumpPilot(jumper: Jumper, flying: Flying): Pilot {
  const { strafes, sync, turn, tuck } = flying;
  const { frames, weakest } = plainFlight(jumper, tuck);
  const strafeFrames = frames / strafes;
  if (sync < LEAST_SMOOTH_SYNC || sync > MOST_SMOOTH_SYNC) return machineStrafer(jumper, flying, strafeFrames);
  const sharpest = weakest / jumper.last.speed / DEGREE / PEAK_RATE;
  const bend = Math.min(WIDEST_SWEEP, Math.min(turn, sharpest) * strafeFrames);
  return humanStrafer(jumper.hands('side'), {
    strafes,
    sync: sync / 100,
    first: -1,
    // The take-off points half a strafe to the left of the line, so that the first strafe is a whole one.
    bearing: headingOf(jumper.simulation) - bend / 2,
    bend,
    rate: (PEAK_RATE * turn * 1000) / jumper.msec,
    airFrames: frames,
  });
}
