import type { Game } from '../movement/game.ts';
import type { Command } from '../movement/run.ts';
import { wouldJump } from './hop.ts';
import { SWEEP_MSEC, sweptTo } from './mouse-sweep.ts';
import type { Pilot } from './strafe.ts';

/** Accelerated back, forward and side hops, and plain hops with W held for comparison. */
export type HopStyle = 'abh' | 'afh' | 'ash' | 'forwards';

export interface BackHop {
  game: Game;
  msec: number;
  style?: HopStyle;
  /** Duck is held from the first jump on. */
  ducked?: boolean;
  /** The length of the sprint before the first jump. */
  runUpMsec?: number;
  /** How many ticks of friction each landing gets before the next jump. */
  late?: number;
  /** Ticks for which a forward hop holds S, from each jump. */
  tap?: number;
  /** After this many jumps the hands let go. */
  jumps?: number;
}

/** Just over 45°, so that S and D together push almost square to the motion and steer it straight. */
export const SIDE_HOP_YAW = 47;

/** The view in the first flight, and in all later ones. Every fast style begins with one back hop. */
const VIEWS: Record<HopStyle, [first: number, later: number]> = {
  abh: [180, 180],
  afh: [180, 0],
  ash: [180, SIDE_HOP_YAW],
  forwards: [0, 0],
};

/** Sprints along +x, jumps, turns in the air and keeps hopping. */
export function backHopper(plan: BackHop): Pilot {
  const { game, msec, style = 'abh', ducked = true, runUpMsec = 600, late = 0, tap = 1, jumps = Infinity } = plan;
  const [first, later] = VIEWS[style];
  const key = game.keyMove;
  let made = 0;
  let ticks = 0;
  let waited = 0;

  function hands(jumping: boolean): Command {
    if (made === 0) return { msec, yaw: 0, forward: key, sprint: true };
    const elapsed = ticks * msec;
    const yaw = made === 1 ? sweptTo(0, first, elapsed) : made === 2 ? sweptTo(first, later, elapsed) : later;
    const command = { msec, yaw, duck: ducked };
    const turned = made > 2 || (made === 2 && elapsed >= SWEEP_MSEC);
    if (style === 'forwards') return { ...command, forward: key };
    if (style === 'ash' && turned) return { ...command, forward: -key, side: key };
    if (style === 'afh' && turned && (jumping || (made > 2 && ticks < tap))) return { ...command, forward: -key };
    return command;
  }

  return (sim) => {
    ticks++;
    const ready = made < jumps && (made > 0 || ticks * msec > runUpMsec) && wouldJump(sim, hands(true));
    if (!ready || (made > 0 && waited++ < late)) return hands(false);
    const command = { ...hands(true), jump: true };
    [made, ticks, waited] = [made + 1, 0, 0];
    return command;
  };
}
