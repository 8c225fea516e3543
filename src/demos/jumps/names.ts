import { type Demo, type DemoFrame, feetOf, settingOf, speedOf } from '../demo.ts';
import type { DemoFlight } from './flights.ts';

export type JumpName =
  | 'Jump'
  | 'Longjump'
  | 'Highjump'
  | 'Countjump'
  | 'Double countjump'
  | 'Multi countjump'
  | 'Stand-up countjump'
  | 'Drop countjump'
  | 'Bhop'
  | 'Multi bhop'
  | 'Stand-up bhop'
  | 'Duck bhop'
  | 'Drop bhop'
  | 'Ladder bhop'
  | 'Weird jump';

/** The longest time on the ground, in seconds, after which a jump still belongs to the flight before it. */
const WINDOWS = { goldsrc: 0.1, gokz: 5 / 128, ducktap: 0.2 };
/** Stamina allows a hop this upward speed only after a flight that a duck made longer. */
const STAND_UP_RISE = 229;
/** A landing further below its take-off than this is a drop. A replay's hops may start 2 units above the floor. */
const LEAST_DROP = 2.1;
/** Below this share of the running speed, a jump from the ground is not for distance. */
const RUNNING_SHARE = 0.8;

/** The flight that led straight into this one, if any did. */
export function flightBefore(demo: Demo, flights: readonly DemoFlight[], index: number): DemoFlight | undefined {
  const [before, flight] = [flights[index - 1], flights[index]];
  if (!before || !flight || before.broken) return undefined;
  const [landed, left] = [demo.frames[before.landing] as DemoFrame, demo.frames[flight.takeOff] as DemoFrame];
  const window = WINDOWS[before.cause === 'ducktap' ? 'ducktap' : demo.format];
  return left.time - landed.time <= window + left.msec / 2000 ? before : undefined;
}

function countjumpName(demo: Demo, flights: readonly DemoFlight[], index: number): JumpName {
  let taps = 1;
  while (taps < 3 && flightBefore(demo, flights, index - taps)?.cause === 'ducktap') taps++;
  if (flightBefore(demo, flights, index - taps)?.cause === 'fall') return 'Drop countjump';
  if (demo.frames[(flights[index - 1] as DemoFlight).landing - 1]?.ducked) return 'Stand-up countjump';
  return taps === 1 ? 'Countjump' : taps === 2 ? 'Double countjump' : 'Multi countjump';
}

/** Names a jump by what came just before it, as KZ servers do. */
export function nameOf(demo: Demo, flights: readonly DemoFlight[], index: number, level: boolean): JumpName {
  const { frames, game } = demo;
  const { takeOff } = flights[index] as DemoFlight;
  const [start, first] = [frames[takeOff - 1] as DemoFrame, frames[takeOff] as DemoFrame];
  const before = flightBefore(demo, flights, index);
  if (!before)
    return level && speedOf(start) >= RUNNING_SHARE * settingOf(demo, start, 'maxSpeed') ? 'Longjump' : 'Jump';
  if (before.climbed) return 'Ladder bhop';
  if (before.cause === 'ducktap') return countjumpName(demo, flights, index);
  if (before.cause === 'fall') return 'Weird jump';
  const drop = feetOf(game, frames[before.takeOff - 1] as DemoFrame) - feetOf(game, start);
  if (demo.complete && drop > LEAST_DROP) return 'Drop bhop';
  if (demo.format === 'goldsrc') {
    if (start.ducked && first.ducked) return 'Duck bhop';
    if (start.stamina > 0 && first.velocity[2] >= STAND_UP_RISE) return 'Stand-up bhop';
  }
  return flightBefore(demo, flights, index - 1)?.cause === 'jump' ? 'Multi bhop' : 'Bhop';
}
