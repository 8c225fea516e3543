import { type FlightEnds, type Motion, travelToFloor } from '../../techniques/jump-stats.ts';
import { type Demo, type DemoFrame, feetOf, settingOf } from '../demo.ts';
import type { DemoFlight } from './flights.ts';

/** Two floors are level if their heights differ by no more than this. */
export const LEVEL = 0.1;

export function motionOf({ origin: [x, y, z], velocity: [vx, vy, vz] }: DemoFrame): Motion {
  return { x, y, z, vx, vy, vz };
}

/** GOKZ ends a jump where the straight line of the landing tick meets the floor, and follows it for one tick more. */
function travelAlongLastTick({ start, last, landing, landingZ }: FlightEnds, gravity: number, seconds: number): number {
  const fall = ((gravity * seconds) / 2 - last.vz) * seconds;
  const ticks = (last.z - landingZ) / fall;
  const share = ticks >= 0 && ticks <= 2 ? ticks : 1;
  return Math.hypot(last.x + share * (landing.x - last.x) - start.x, last.y + share * (landing.y - last.y) - start.y);
}

/** The distance that the demo's kind of server prints: the travel to the floor, and a hull's width. */
export function distanceOf(demo: Demo, ends: FlightEnds, landing: DemoFrame): number {
  const gravity = settingOf(demo, landing, 'gravity');
  const travel =
    demo.format === 'gokz' ? travelAlongLastTick(ends, gravity, landing.msec / 1000) : travelToFloor(ends, gravity);
  return travel + 2 * demo.game.body.halfWidth;
}

/** The height of the feet when they rest on the floor that a flight lands on. A Source player may land just above it. */
export function landingFloorOf({ frames, game, format }: Demo, { landing }: DemoFlight): number {
  const [feet, next] = [feetOf(game, frames[landing] as DemoFrame), frames[landing + 1]];
  const settled = format === 'gokz' && next?.onGround ? feetOf(game, next) : feet;
  return settled < feet && settled >= feet - game.ground.reach ? settled : feet;
}

export function endsOf(demo: Demo, flight: DemoFlight): FlightEnds {
  const at = (index: number): DemoFrame => demo.frames[index] as DemoFrame;
  const landing = at(flight.landing);
  return {
    start: motionOf(at(flight.takeOff - 1)),
    takeOff: motionOf(at(flight.takeOff)),
    last: motionOf(at(flight.landing - 1)),
    landing: motionOf(landing),
    landingZ: landing.origin[2] + landingFloorOf(demo, flight) - feetOf(demo.game, landing),
  };
}

/** Whether the file shows the height of both floors. A replay does so only where the player stayed on each. */
export function showsBothFloors({ frames, format }: Demo, { takeOff, landing }: DemoFlight): boolean {
  const stayed = format === 'gokz' ? [takeOff - 2, landing + 1] : [takeOff - 1, landing];
  const keptStance = format !== 'gokz' || frames[landing]?.ducked === frames[landing - 1]?.ducked;
  return keptStance && stayed.every((index) => frames[index]?.onGround);
}
