import { type Strafe, type StrafeInput, strafesByKeys, strafesByMouse } from '../../techniques/strafe-table.ts';
import { networkAngle } from '../core-input.ts';
import { type Demo, type DemoFrame, feetOf, holds, speedOf } from '../demo.ts';
import { distanceOf, endsOf, LEVEL, landingFloorOf, showsBothFloors } from './distance.ts';
import { type DemoFlight, flightsIn } from './flights.ts';
import { flightBefore, type JumpName, nameOf } from './names.ts';

/** A jump as its server would print it. Every number comes from the recorded states. */
export interface JumpCard {
  /** The first frame in the air. */
  frame: number;
  /** The seconds since the recording began. */
  time: number;
  name: JumpName;
  airFrames: number;
  prestrafe: number;
  maxSpeed: number;
  /** Only a jump between level floors has one. */
  distance: number | null;
  /** Every jump has a `reach`, measured as `distance` is, and a `rise`, which is how much higher it landed. */
  reach: number;
  rise: number;
  /** Sync runs from 0 to 1. Like the strafes, it needs every frame of the flight. */
  sync: number | null;
  strafes: Strafe[];
  /** Frames in the air with both side keys down, and with neither. */
  overlap: number | null;
  deadAir: number | null;
  /** For a hop, how many frames it came after the last one that would have been perfect. */
  late: number | null;
}

export interface Jump {
  card: JumpCard;
  flight: DemoFlight;
  /** The frames run from the last on the ground to the landing. */
  frames: [ground: DemoFrame, first: DemoFrame, ...DemoFrame[]];
  /** The flight that led straight into it. */
  before: DemoFlight | undefined;
  /** Whether it led straight into another jump. */
  hopsOn: boolean;
}

/** A replay's speeds come from its origins, whose last digits are lost far from the map's middle. */
const REPLAY_SPEED_NOISE = 0.1;

export function gainsSpeed({ format }: Demo, frame: DemoFrame, before: DemoFrame): boolean {
  return speedOf(frame) - speedOf(before) > (format === 'gokz' ? REPLAY_SPEED_NOISE : 0);
}

export function keysOf(frame: DemoFrame): string {
  const along = (holds(frame, 'forward') ? 'W' : '') + (holds(frame, 'back') ? 'S' : '');
  return along + (holds(frame, 'left') ? 'A' : '') + (holds(frame, 'right') ? 'D' : '');
}

function strafingOf(demo: Demo, frames: DemoFrame[]): Pick<JumpCard, 'sync' | 'strafes' | 'overlap' | 'deadAir'> {
  const byMouse = demo.format === 'gokz';
  const inputs = frames.map(
    (frame): StrafeInput => ({
      speed: speedOf(frame),
      yaw: byMouse ? frame.yaw : networkAngle(frame.yaw),
      keys: keysOf(frame),
    }),
  );
  const flown = frames.slice(1);
  return {
    ...(byMouse ? strafesByMouse(inputs, REPLAY_SPEED_NOISE) : strafesByKeys(inputs)),
    overlap: flown.filter((frame) => holds(frame, 'left') && holds(frame, 'right')).length,
    deadAir: flown.filter((frame) => !holds(frame, 'left') && !holds(frame, 'right')).length,
  };
}

function latenessOf({ frames, mode }: Demo, flight: DemoFlight, before: DemoFlight | undefined): number | null {
  if (!before || before.cause === 'ducktap') return null;
  const groundFrames = flight.takeOff - before.landing;
  const drawn = (frames[flight.takeOff] as DemoFrame).number - (frames[before.landing - 1] as DemoFrame).number - 1;
  return drawn === groundFrames ? Math.max(0, groundFrames - (mode?.perfectFrames ?? 1)) : null;
}

function jumpOf(demo: Demo, flights: readonly DemoFlight[], index: number): Jump {
  const flight = flights[index] as DemoFlight;
  const before = flightBefore(demo, flights, index);
  const frames = demo.frames.slice(flight.takeOff - 1, flight.landing + 1) as Jump['frames'];
  const [start, landing] = [frames[0], frames.at(-1) as DemoFrame];
  const rise = landingFloorOf(demo, flight) - feetOf(demo.game, start);
  const level = Math.abs(rise) <= LEVEL;
  const reach = distanceOf(demo, endsOf(demo, flight), landing);
  const card: JumpCard = {
    frame: flight.takeOff,
    time: frames[1].time,
    name: nameOf(demo, flights, index, level),
    airFrames: flight.landing - flight.takeOff,
    prestrafe: speedOf(start),
    maxSpeed: frames.slice(0, -1).reduce((most, frame) => Math.max(most, speedOf(frame)), 0),
    distance: level && showsBothFloors(demo, flight) ? reach : null,
    reach,
    rise,
    ...(flight.whole ? strafingOf(demo, frames) : { strafes: [], sync: null, overlap: null, deadAir: null }),
    late: latenessOf(demo, flight, before),
  };
  const hopsOn = flights[index + 1]?.cause === 'jump' && flightBefore(demo, flights, index + 1) !== undefined;
  return { card, flight, frames, before, hopsOn };
}

/** Every jump that lands, but for those that meet a ladder, a teleport or a death on the way. */
export function jumpsIn(demo: Demo): Jump[] {
  const flights = flightsIn(demo);
  return flights.flatMap(({ cause, broken, climbed, takeOff, landing }, index) =>
    cause === 'jump' && !broken && !climbed && landing > takeOff ? jumpOf(demo, flights, index) : [],
  );
}
