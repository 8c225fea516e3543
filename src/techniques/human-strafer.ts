import { least, range } from 'd3-array';
import type { Simulation } from '../movement/game.ts';
import type { Command } from '../movement/run.ts';
import { type Buttons, type Hands, headingOf, holdKeys, type Side } from './hands.ts';
import { nextPush } from './push.ts';
import type { Pilot } from './strafe.ts';
import { planSweep, type Sweep, type Weave, yawDuring } from './strafe-stroke.ts';

export interface Strafing {
  /** Key presses in each jump. Sides alternate, also from one jump to the next. */
  strafes: number;
  /**
   * The share of a jump's frames that should gain speed, by default all. The pilot comes as near as timing allows:
   * a smooth mouse wastes a few frames at every reversal, and a slow Quake III player gains whatever the mouse does.
   */
  sync?: number;
  /** Whether the mouse turns back after the key changes or before it, where either would give that sync. */
  mouse?: 'late' | 'early';
  first?: Side;
  /** The yaw of the line to weave along, from the first take-off. By default it is the heading there. */
  bearing?: number;
  /** The view at the start. By default it is along the velocity. */
  yaw?: number;
  /** The most that the path turns in one strafe, in degrees, and in one second. */
  bend?: number;
  rate?: number;
  /** How long a flight lasts, if a duck on the way will make it longer than it looks at take-off. */
  airFrames?: number;
}

/** All that the hands remember. It is plain data, so that a jump can be rehearsed on a copy. */
interface Memory {
  weave: Weave;
  frame: number;
  takeOff: number;
  strafeFrames: number;
  /** The side of this jump's first strafe, and how many of its sweeps have begun. */
  side: Side;
  swept: number;
  /** How many frames after each change of key the mouse turns back. */
  lag: number;
  sweep: Sweep;
}

const LONGEST_FLIGHT_MSEC = 2000;
/**
 * The mouse lags that are tried, as shares of a strafe. With a longer lag the mouse would mostly move against the key.
 */
const LAGS = range(0, 0.45, 1 / 24);
const NOISE = 1e-6;

const speedOf = ({ player: { velocity } }: Simulation): number => Math.hypot(velocity.x, velocity.y);
const feetOf = ({ player, hull }: Simulation): number => player.origin.z + hull.bottom;

interface Outlook {
  frames: number;
  weakest: number;
}

/** The flight that this command starts, if it starts one. A jump over a gap ends at the height where it began. */
function flightAhead(hands: Hands, sim: Simulation, command: Command): Outlook | undefined {
  const ahead = sim.copy();
  ahead.step(command);
  if (ahead.player.onGround) return undefined;
  const lowest = command.jump ? feetOf(sim) : -Infinity;
  let [frames, weakest] = [1, Infinity];
  do {
    const { size, limit } = nextPush(hands, ahead, { duck: Boolean(command.duck) });
    weakest = Math.min(weakest, size, limit);
    ahead.step({ ...command, jump: false });
  } while (++frames * hands.msec < LONGEST_FLIGHT_MSEC && !ahead.player.onGround && feetOf(ahead) >= lowest);
  return { frames, weakest };
}

/** How a jump turns out with one lag. */
interface Trial {
  lag: number;
  sync: number;
  speed: number;
}

/** A sync that is this close to the wanted one will do, since the difference is only a frame or two. */
const SYNC_TOLERANCE = 0.03;

function chooseTrial({ sync = 1, mouse = 'late' }: Strafing, trials: (direction: Side) => Trial[]): Trial | undefined {
  const miss = (trial: Trial): number => Math.abs(trial.sync - sync);
  const wanted = trials(mouse === 'late' ? 1 : -1);
  const reachable = wanted.some((trial) => miss(trial) <= SYNC_TOLERANCE);
  const all = reachable ? wanted : [...wanted, ...trials(mouse === 'late' ? -1 : 1)];
  return least(all, (one, other) => miss(one) - miss(other) || other.speed - one.speed);
}

/**
 * Strafes as a person does: each strafe is one whole key press and one smooth sweep of the mouse, and the path weaves
 * along a straight line. It runs forward until it first leaves the ground. `hopping` makes a chain of it.
 */
export function humanStrafer(hands: Hands, strafing: Strafing): Pilot {
  const { strafes, first = 1, bend = 70, rate = 360 } = strafing;
  const { msec } = hands;
  const sideAfter = (side: Side, changes: number): Side => (changes % 2 ? -side : side) as Side;

  function play(memory: Memory, sim: Simulation, buttons?: Buttons): Command {
    const { takeOff, strafeFrames, side, swept, sweep } = memory;
    const frame = ++memory.frame;
    if (frame > sweep.end && swept < strafes) {
      const start = Math.max(sweep.end, takeOff);
      // A late mouse catches up by the landing, so that one jump's timing does not spoil the next.
      const due = Math.min((swept + 1) * strafeFrames + memory.lag, strafes * strafeFrames);
      const end = Math.max(start + 1, takeOff + due);
      const stroke = { start, end, from: sweep.to, side: sideAfter(side, memory.swept++) };
      memory.sweep = planSweep(hands, sim, memory.weave, stroke, buttons);
    }
    const pressed = Math.min(strafes - 1, Math.floor((frame - 0.5 - takeOff) / strafeFrames));
    return holdKeys(hands, sideAfter(side, pressed), yawDuring(memory.sweep, frame, msec), buttons);
  }

  function rehearse(memory: Memory, sim: Simulation, frames: number, buttons?: Buttons): Trial {
    const ahead = sim.copy();
    let gaining = 0;
    for (let frame = 0; frame < frames; frame++) {
      const before = speedOf(ahead);
      ahead.step(play(memory, ahead, { ...buttons, jump: frame === 0 && Boolean(buttons?.jump) }));
      if (speedOf(ahead) > before + NOISE) gaining++;
    }
    return { lag: memory.lag, sync: gaining / frames, speed: speedOf(ahead) };
  }

  function takeOff(last: Memory | undefined, sim: Simulation, yaw: number, flight: Outlook, buttons?: Buttons): Memory {
    const frames = strafing.airFrames ?? flight.frames;
    const { x, y } = sim.player.origin;
    const plan: Memory = {
      weave: { x, y, bearing: strafing.bearing ?? headingOf(sim), bend, rate, ...last?.weave, weakest: flight.weakest },
      frame: last?.frame ?? 0,
      takeOff: last?.frame ?? 0,
      strafeFrames: frames / strafes,
      side: last ? sideAfter(last.side, strafes) : first,
      swept: 0,
      lag: 0,
      sweep: last?.sweep ?? { start: -1, end: 0, from: yaw, to: yaw, flick: 0 },
    };
    const trials = (direction: Side): Trial[] =>
      LAGS.map((share) => rehearse({ ...plan, lag: direction * share * plan.strafeFrames }, sim, frames, buttons));
    return { ...plan, lag: chooseTrial(strafing, trials)?.lag ?? 0 };
  }

  let memory: Memory | undefined;
  let flying = false;
  return (sim, buttons) => {
    // Half-Life 2's legs can come down and jump within one frame, which `onGround` never shows.
    const rebounds = hands.game.jump.ducks && buttons?.jump && sim.player.velocity.z < 0;
    if (sim.player.onGround || rebounds || !flying) {
      const yaw = memory ? yawDuring(memory.sweep, memory.frame, msec) : (strafing.yaw ?? headingOf(sim));
      const running = holdKeys({ ...hands, keys: 'forward' }, 1, yaw, buttons);
      const flight = flightAhead(hands, sim, { ...running, forward: 0 });
      flying = flight !== undefined;
      if (flight) memory = takeOff(memory, sim, yaw, flight, buttons);
      if (!memory) return running;
    }
    return play(memory as Memory, sim, buttons);
  };
}
