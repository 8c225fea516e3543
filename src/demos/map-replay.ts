import { type GameMap, MapWorld } from '../maps/index.ts';
import type { Simulation } from '../movement/game.ts';
import { DUCKED_HULL, STANDING_HULL } from '../movement/games/goldsrc/hulls.ts';
import type { Triple } from '../movement/run.ts';
import { type Point, Vector } from '../movement/vector.ts';
import { commandOf, startOf } from './core-input.ts';
import { type Demo, type DemoFrame, follows, LONGEST_MOVE } from './demo.ts';

/** The first frames of a recording hold a state from before the server's first answer. */
const FIRST_SETTLED_FRAME = 4;
/** A frame matches if the replay ends this near to the recording on every axis. */
const TOLERANCE = { units: 0.02, speed: 0.2 };
/** An origin is inside an entity only if all these neighbours are too, since recorded origins are rounded. */
const NUDGES = [-0.25, 0.25].flatMap((by): Triple[] => [
  [by, 0, 0],
  [0, by, 0],
  [0, 0, by],
]);

export interface Agreement {
  tested: number;
  matched: number;
}

/** Which of a demo's maps this is, by checksum, or −1. A demo that has no checksum is taken at its word. */
export function mapIndexOf({ maps }: Demo, { checksum }: GameMap): number {
  const index = maps.findIndex((each) => each.checksum === checksum);
  return index >= 0 ? index : maps.findIndex((each) => each.checksum === 0);
}

/** The frames of a demo that were played on a map. With another map's file, they are those of the demo's first. */
function isOn(demo: Demo, map: GameMap): (frame: DemoFrame) => boolean {
  const index = Math.max(0, mapIndexOf(demo, map));
  return (frame) => frame.alive && frame.map === index;
}

/** A demo does not say which doors opened or windows broke, but those that the player stood inside were not there. */
export function goneEntities(demo: Demo, map: GameMap): number[] {
  const frames = demo.frames.slice(FIRST_SETTLED_FRAME).filter(isOn(demo, map));
  const point = new Vector();
  const gone = new MapWorld(map).solids.filter((piece) =>
    frames.some(({ origin: [x, y, z], ducked }) => {
      if (!piece.bounds.touchesColumn(x, y, STANDING_HULL.halfWidth)) return false;
      const hull = ducked ? DUCKED_HULL : STANDING_HULL;
      return NUDGES.every(([dx, dy, dz]) => piece.holds(hull, point.set(x + dx, y + dy, z + dz)));
    }),
  );
  return gone.map(({ index }) => index);
}

/** The map as the demo's player met it. */
export function worldOfDemo(demo: Demo, map: GameMap): MapWorld {
  return new MapWorld(map, goneEntities(demo, map));
}

function distance({ x, y, z }: Point, to: Triple): number {
  return Math.max(Math.abs(x - to[0]), Math.abs(y - to[1]), Math.abs(z - to[2]));
}

function matches({ player }: Simulation, { origin, velocity }: DemoFrame): boolean {
  return distance(player.origin, origin) <= TOLERANCE.units && distance(player.velocity, velocity) <= TOLERANCE.speed;
}

function moveOf(frame: DemoFrame, before: DemoFrame): number {
  return distance(new Vector().read(before.origin), frame.origin);
}

/** Whether a frame's own command is all that led to it: no death, missing frame or teleport came between. */
function isPlayedOn(demo: Demo, map: GameMap): (frame: DemoFrame, before: DemoFrame) => boolean {
  const counts = isOn(demo, map);
  return (frame, before) =>
    counts(before) && counts(frame) && frame.number <= before.number + 1 && moveOf(frame, before) <= LONGEST_MOVE;
}

/** Plays each frame that moves the player from the recorded state before it, and counts those that end as recorded. */
export function agreementOf(demo: Demo, world: MapWorld): Agreement {
  const isPlayed = isPlayedOn(demo, world.map);
  const agreement = { tested: 0, matched: 0 };
  for (const [index, frame] of demo.frames.entries()) {
    const before = demo.frames[index - 1];
    if (!before || !isPlayed(frame, before) || !follows(frame, before) || moveOf(frame, before) === 0) continue;
    const simulation = demo.game.start({ world, settings: before.settings, start: startOf(before) });
    simulation.step(commandOf(frame, before));
    agreement.tested++;
    if (matches(simulation, frame)) agreement.matched++;
  }
  return agreement;
}

export interface FreeReplay {
  /** How many frames were played before the replay was a unit off, and how many there were to play. */
  followed: number;
  frames: number;
  /** The furthest that it was off in those frames, on any axis. */
  drift: number;
  /** How often it had to take the recorded state again, after a death, a missing frame or a teleport. */
  restarts: number;
}

/** Plays a whole demo from its first state, with no correction wherever its commands alone moved the player. */
export function freeReplay(demo: Demo, world: MapWorld): FreeReplay {
  const { game, frames } = demo;
  const isPlayed = isPlayedOn(demo, world.map);
  const result = { followed: 0, frames: 0, drift: 0, restarts: 0 };
  let simulation: Simulation | undefined;
  for (let index = FIRST_SETTLED_FRAME + 1; index < frames.length; index++) {
    const [before, frame] = [frames[index - 1] as DemoFrame, frames[index] as DemoFrame];
    if (!isPlayed(frame, before)) {
      simulation = undefined;
      continue;
    }
    const isLost = result.followed < result.frames;
    result.frames++;
    if (isLost) continue;
    if (!simulation && result.followed > 0) result.restarts++;
    if (!simulation || before.settings !== frames[index - 2]?.settings) {
      simulation = game.start({ world, settings: before.settings, start: simulation?.snapshot() ?? startOf(before) });
    }
    if (follows(frame, before)) simulation.step(commandOf(frame, before));
    const drift = distance(simulation.player.origin, frame.origin);
    if (drift > 1) continue;
    result.followed++;
    result.drift = Math.max(result.drift, drift);
  }
  return result;
}
