import type { Analysis, ListedJump } from '../../demos/analysis.ts';
import { commandOf } from '../../demos/core-input.ts';
import { bestStrafing, isForDistance } from '../../demos/costs/costs.ts';
import type { WhatIf } from '../../demos/costs/what-if.ts';
import type { Demo, DemoFrame } from '../../demos/demo.ts';
import { commandOfTick } from '../../demos/gokz/core-input.ts';
import { turnsCorner } from '../../demos/jumps/corner.ts';
import { landingFloorOf } from '../../demos/jumps/distance.ts';
import { floorsFor } from '../../demos/jumps/floors.ts';
import { gainsSpeed, type Jump, keysOf } from '../../demos/jumps/jumps.ts';
import { portableRun, runOnMap } from '../../demos/jumps/portable-run.ts';
import { wallsAlong, wallsIn } from '../../maps/index.ts';
import type { Brush, Triple } from '../../movement/run.ts';
import type { Point } from '../../movement/vector.ts';
import type { JumpDetail, Moment } from './messages.ts';

/** How much of the run-up is shown, in seconds, and the furthest from the take-off that it may begin. */
const RUN_UP = { seconds: 0.16, units: 128 };
/** The walls reach this far from the path, which fills the pictures. */
const WALL_MARGIN = 448;
/** How far the eyes see the map: to each side, and up or down. */
const SIGHT = { across: 704, up: 320 };

function boxAround([x, y, z]: Triple): Brush['box'] {
  const corner = (sign: number): Triple => [
    Math.round(x) + sign * SIGHT.across,
    Math.round(y) + sign * SIGHT.across,
    Math.round(z) + sign * SIGHT.up,
  ];
  return [corner(-1), corner(1)];
}

function firstShown({ frames }: Demo, { flight }: Jump): number {
  const { time, origin } = frames[flight.takeOff - 1] as DemoFrame;
  const isShown = (frame: DemoFrame | undefined): boolean =>
    frame !== undefined &&
    frame.time <= time &&
    frame.time >= time - RUN_UP.seconds &&
    Math.hypot(frame.origin[0] - origin[0], frame.origin[1] - origin[1]) < RUN_UP.units;
  let first = flight.takeOff - 1;
  while (isShown(frames[first - 1])) first--;
  return first;
}

function momentOf({ format }: Demo, frame: DemoFrame, before: DemoFrame): Moment {
  const { origin, velocity, onGround, ducked, inDuck, viewZ } = frame;
  const command = format === 'gokz' ? commandOfTick(frame) : commandOf(frame, before);
  // Where frames are missing, one stands for the whole gap, so that playback keeps time.
  if (frame.number > before.number + 1) command.msec = Math.max(0, 1000 * (frame.time - before.time));
  return { command, origin, velocity, onGround, ducked, inDuck, viewZ };
}

function bestOf(whatIf: WhatIf, runUp: readonly Moment[]): JumpDetail['best'] {
  const [best, asPlayed] = [bestStrafing(whatIf), whatIf.fly()];
  if (!best || !asPlayed || best.distance <= asPlayed.distance) return undefined;
  const sim = whatIf.demo.game.start(whatIf.setupFrom(whatIf.replay.setup.start));
  const triple = ({ x, y, z }: Point): Triple => [x, y, z];
  const flown = best.commands.map((command): Moment => {
    sim.step(command);
    const { origin, velocity, onGround, ducked, inDuck, viewZ } = sim.player;
    return { command, origin: triple(origin), velocity: triple(velocity), onGround, ducked, inDuck, viewZ };
  });
  return { moments: [...runUp, ...flown], gain: best.distance - asPlayed.distance };
}

export function detailOf(analysis: Analysis, jump: ListedJump, serial: number): JumpDetail {
  const { demo } = analysis;
  const { flight, card, gap } = jump;
  const first = firstShown(demo, jump);
  const frames = demo.frames.slice(first, flight.landing + 1);
  const moments = frames.map((frame, index) => momentOf(demo, frame, frames[index - 1] ?? frame));
  const takeOff = flight.takeOff - first;
  const { replay, whatIf, costs, touched } = analysis.study(jump);
  const map = analysis.worldOf(jump);
  const path = frames.map(({ origin }) => origin);
  const world = map
    ? wallsAlong(map, path, WALL_MARGIN)
    : floorsFor(demo.game, jump.frames, landingFloorOf(demo, flight));
  // A perfect strafer who runs into the same wall, or cuts the corner, would show nothing.
  const hasGhost = whatIf && !touched && !turnsCorner(jump);
  const mapRun = replay && runOnMap(analysis, jump, replay);
  return {
    serial,
    card,
    gap,
    moments,
    keys: frames.map(keysOf),
    gained: frames.map((frame, index) => gainsSpeed(demo, frame, frames[index - 1] ?? frame)),
    takeOff,
    best: hasGhost ? bestOf(whatIf, moments.slice(0, takeOff + whatIf.replay.skipped)) : undefined,
    world,
    onMap: map !== undefined,
    scenery: map ? wallsIn(map, boxAround((frames[frames.length >> 1] as DemoFrame).origin)) : world,
    replay: replay && { error: replay.error, partsAt: replay.partsAt, touched },
    forDistance: isForDistance(jump),
    turnsCorner: turnsCorner(jump),
    costs,
    run: replay && portableRun(analysis, jump, replay),
    practice: map && mapRun && { run: mapRun, map: { checksum: map.map.checksum, gone: map.gone } },
  };
}
