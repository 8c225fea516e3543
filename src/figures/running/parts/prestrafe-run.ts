import type { Range } from '../../../drawing/geometry.ts';
import type { Game } from '../../../movement/game.ts';
import type { Brush, Setup } from '../../../movement/run.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { FAR, FLOOR, resting } from '../../../techniques/course.ts';
import { headingOf, holdKeys, pushAt, wrapAngle } from '../../../techniques/hands.ts';
import { bestStrafer, circling, type Pilot } from '../../../techniques/strafe.ts';
import { framesIn } from '../../common-params.ts';

/** Seconds of the straight run, and of the turn after it. */
const LEAD = 0.16;
export const DURATION = 1.2;
const RIVAL_LANE = -58;

export type Place = 'turn' | 'wall';

export interface Track {
  game: Game;
  place: Place;
  msec: number;
}

/** Running along +x at top speed, with the wall, if any, touching the left shoulder. */
export function setupOf({ game, place }: Track): Setup {
  const face = game.body.halfWidth + game.restGap;
  const wall: Brush = {
    box: [
      [-FAR, face, 0],
      [FAR, FAR, 256],
    ],
  };
  return { world: place === 'wall' ? [FLOOR, wall] : [FLOOR], start: resting(game, { speed: game.ground.runSpeed }) };
}

/** A short straight, and then the turn or the rub along the wall. */
export function prestrafe(track: Track, angle: number): { recording: Recording; lead: number } {
  const { game, msec } = track;
  const recorder = new Recorder(game, setupOf(track));
  const pilot = lookingAside(track, angle);
  const lead = recorder.play(framesIn(LEAD, msec), { msec, forward: game.keyMove }).index;
  recorder.play(framesIn(DURATION, msec), () => pilot(recorder.simulation));
  return { recording: recorder.recording, lead };
}

export type Extent = [across: Range, up: Range];

export function extentOf({ frames }: Recording): Extent {
  const span = (values: number[]): Range => [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))];
  return [span(frames.map(({ x }) => x)), span(frames.map(({ y }) => y))];
}

/** A player to race against, who sets off a little way out from the wall and looks straight ahead. */
export function runStraight({ game, msec }: Track, frames: number): Recording {
  const start = resting(game, { speed: game.ground.runSpeed });
  const recorder = new Recorder(game, {
    world: [FLOOR],
    start: { ...start, origin: [0, RIVAL_LANE, start.origin[2]] },
  });
  recorder.play(frames, { msec, forward: game.keyMove });
  return recorder.recording;
}

/** Holds forward and looks `angle` degrees left of the path. Along a wall, that takes no mouse movement. */
export function lookingAside({ game, place, msec }: Track, angle: number): Pilot {
  const hands = { game, msec, keys: 'forward' } as const;
  return (sim) => (place === 'wall' ? holdKeys(hands, 1, angle) : pushAt(hands, sim, 1, angle));
}

/** The speed and the rate of turn that a pilot holds once `seconds` have passed, averaged because Quake III rounds. */
export function settle(track: Track, pilot: Pilot, seconds: number): { speed: number; rate: number } {
  const sim = track.game.start(setupOf(track));
  const { velocity } = sim.player;
  const frames = framesIn(seconds, track.msec);
  for (let frame = 0; frame < frames; frame++) sim.step(pilot(sim));
  let [speeds, turned] = [0, 0];
  for (let frame = 0; frame < frames; frame++) {
    const heading = headingOf(sim);
    sim.step(pilot(sim));
    speeds += Math.sqrt(velocity.x * velocity.x + velocity.y * velocity.y);
    turned += wrapAngle(headingOf(sim) - heading);
  }
  return { speed: speeds / frames, rate: (turned * 1000) / (frames * track.msec) };
}

export function idealTurn({ game, msec }: Pick<Track, 'game' | 'msec'>): { speed: number; rate: number } {
  return settle({ game, msec, place: 'turn' }, bestStrafer({ game, msec, keys: 'forward' }, circling()), 2.5);
}
