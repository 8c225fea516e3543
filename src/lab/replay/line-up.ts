import { DEGREE } from '../../drawing/geometry.ts';
import { type Frame, headingAt, type Observed } from '../../recording/frame.ts';
import { frameAt, frameByTime, Recording } from '../../recording/recording.ts';
import { longestJump } from './jumps.ts';

/** The frame, and the direction in degrees, by which a run is lined up with another. */
interface Anchor {
  frame: Frame;
  heading: number;
}

function takeOffOf(recording: Recording): Anchor | undefined {
  const flight = longestJump(recording)?.flight;
  if (!flight) return undefined;
  const frame = frameAt(recording, flight.takeOff.index - 1);
  return { frame, heading: Math.atan2(flight.landing.y - frame.y, flight.landing.x - frame.x) / DEGREE };
}

function startOf(recording: Recording): Anchor {
  const frame = frameAt(recording, 0);
  return { frame, heading: frame.speed > 0 ? headingAt(frame) : (frameAt(recording, 1).command.yaw ?? 0) };
}

/** Sums of frame lengths differ in their last bits, which must not put a frame just after its counterpart. */
const EARLY_SECONDS = 1e-7;

/** The frames are moved after the replay, since a hull does not turn and a turned world would play differently. */
function moved(other: Recording, from: Anchor, to: Anchor, own: Recording): Recording {
  const turn = to.heading - from.heading;
  const [cos, sin] = [Math.cos(turn * DEGREE), Math.sin(turn * DEGREE)];
  const turned = (x: number, y: number): [number, number] => [x * cos - y * sin, x * sin + y * cos];
  const delay = to.frame.time - from.frame.time - EARLY_SECONDS;
  const columns = other.game.columns.map((name) => other.column(name));
  const result = new Recording(other.game, { ...other.run, world: own.run.world }, other.last + 2);

  function add(frame: Frame, msec: number): void {
    const [x, y] = turned(frame.x - from.frame.x, frame.y - from.frame.y);
    const z = frame.z + to.frame.feet - from.frame.feet;
    const motion = [to.frame.x + x, to.frame.y + y, z, ...turned(frame.vx, frame.vy)];
    const observed: Observed = {
      player: { origin: { z }, viewZ: frame.eye - frame.z, inDuck: frame.inDuck } as Observed['player'],
      hull: { bottom: frame.feet - frame.z, top: frame.top - frame.z },
      writeRow: (data, at) =>
        data.set(
          columns.map((read, place) => motion[place] ?? read(frame.index)),
          at,
        ),
    };
    result.add({ ...frame.command, msec, yaw: (frame.command.yaw ?? 0) + turn }, observed);
  }

  // A run that takes off sooner waits at its start, and one that takes off later loses its first frames.
  const first = frameAt(other, frameByTime(other, Math.max(0, -delay)));
  add(first, 0);
  for (let index = first.index + 1; index <= other.last; index++) {
    const frame = frameAt(other, index);
    add(frame, index === first.index + 1 ? (frame.time + delay) * 1000 : frame.command.msec);
  }
  return result;
}

/** Another run, shifted and turned to share a place, a direction and a moment with this one. Without jumps, that is the start. */
export function linedUp(
  other: Recording,
  own: Recording,
  wanted: 'jump' | 'start',
): { recording: Recording; at: 'jump' | 'start' } {
  const [from, to] = wanted === 'jump' ? [takeOffOf(other), takeOffOf(own)] : [];
  if (from && to) return { recording: moved(other, from, to, own), at: 'jump' };
  return { recording: moved(other, startOf(other), startOf(own), own), at: 'start' };
}
