import { DEGREE, mix } from '../../drawing/geometry.ts';
import { plus } from '../../drawing/solids.ts';
import { stepLag } from '../../eyes/gaze.ts';
import type { Triple } from '../../movement/run.ts';
import { Vector } from '../../movement/vector.ts';
import { POINT } from '../../movement/world/hull.ts';
import type { World } from '../../movement/world/world.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { isTeleport } from '../attempt.ts';
import type { Playground } from '../playground.ts';

/** Everything that moves in one picture of the course. */
export interface Moment {
  eye: Triple;
  target: Triple;
  /** The horizontal field of view, on a 4:3 screen. */
  fov: number;
  /** The player, unless the camera is their eyes. */
  body: Frame | undefined;
  ghost: Frame | undefined;
  /** Whether the demonstration's path is dotted in. */
  trail: boolean;
  missiles: Triple[];
  /** How far each mover is above its rest. */
  lifts: number[];
}

const SPECTATOR_FOV = { nobody: 68, script: 58 };
/** Where a spectator hovers, from the feet of the player whom they follow, and where they look. */
const CHASE: [Triple, Triple] = [
  [-170, -190, 96],
  [50, 0, 36],
];
/** The frames over which a spectator's height is averaged. */
const STEADY_FRAMES = 40;

/** The player between the frame before `index` and that frame itself. */
function frameBetween(recording: Recording, index: number, blend: number): Frame {
  const [from, to] = [frameAt(recording, index - 1), frameAt(recording, index)];
  if (from === to || isTeleport(from, to)) return to;
  const feet = mix(from.feet, to.feet, blend);
  const [x, y, eye] = [mix(from.x, to.x, blend), mix(from.y, to.y, blend), mix(from.eye, to.eye, blend)];
  return { ...to, x, y, eye, feet, top: feet + to.top - to.feet };
}

function steadyHeight(recording: Recording, index: number, blend: number): number {
  let sum = 0;
  for (let age = 0; age < STEADY_FRAMES; age++) {
    sum += mix(frameAt(recording, index - age - 1).feet, frameAt(recording, index - age).feet, blend);
  }
  return sum / STEADY_FRAMES;
}

function cameraOf({ driver, place, look, attempt, clock }: Playground, body: Frame): [Triple, Triple] {
  if (driver === 'nobody') return [...place.overview];
  if (driver === 'script') {
    const height = steadyHeight(attempt.recording, body.index, clock.blend);
    // The camera stays above the course's ground when the player dives.
    return [
      plus([body.x, body.y, Math.max(place.keepsGame ? -Infinity : 0, height)], CHASE[0]),
      plus([body.x, body.y, mix(height, body.feet, 0.6)], CHASE[1]),
    ];
  }
  const eye: Triple = [body.x, body.y, body.eye - stepLag(attempt.recording, body.index, clock.blend)];
  const [yaw, pitch] = [look.yaw * DEGREE, look.pitch * DEGREE];
  return [eye, plus(eye, [Math.cos(yaw) * Math.cos(pitch), Math.sin(yaw) * Math.cos(pitch), -Math.sin(pitch)], 64)];
}

/** A map has walls and roofs close by, so a spectator comes as near to the player as it takes to see them. */
function inSight(world: World, { x, y, eye }: Frame, wanted: Triple): Triple {
  const { fraction } = world.trace(POINT, { x, y, z: eye }, new Vector().read(wanted));
  return plus([x, y, eye], plus(wanted, [x, y, eye], -1), 0.92 * fraction);
}

export function momentOf(playground: Playground): Moment {
  const { place, attempt, demonstration, ghostFrame, driver, clock, preferences } = playground;
  const body = frameBetween(attempt.recording, attempt.last.index, clock.blend);
  const [eye, target] = cameraOf(playground, body);
  const firstPerson = driver === 'player';
  const racing = firstPerson && preferences.ghost && demonstration && ghostFrame !== undefined;
  const { missiles, movers } = attempt.simulation;
  return {
    eye: place.world && !firstPerson ? inSight(place.world, body, eye) : eye,
    target,
    fov: firstPerson ? preferences.fov : SPECTATOR_FOV[driver],
    body: firstPerson ? undefined : body,
    ghost: racing ? frameBetween(demonstration, ghostFrame, clock.blend) : undefined,
    trail: !firstPerson || preferences.ghost,
    missiles: missiles.map(({ position: { x, y, z } }) => [x, y, z]),
    lifts: movers.map(({ offset }) => offset),
  };
}
