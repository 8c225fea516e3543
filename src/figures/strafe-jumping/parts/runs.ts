import { DEGREE } from '../../../drawing/geometry.ts';
import type { Game } from '../../../movement/game.ts';
import { vq3 } from '../../../movement/games/index.ts';
import type { Command } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { FLOOR, resting } from '../../../techniques/course.ts';
import { wrapAngle } from '../../../techniques/hands.ts';
import type { Pilot } from '../../../techniques/strafe.ts';
import { type StrafeStyle, styledHopper } from '../../../techniques/strafe-styles.ts';
import { speedSlider } from '../../common-params.ts';
import type { Slider } from '../../params.ts';

export const MSEC = vq3.frame.usualMsec;
/** A limit on frames that no single jump reaches. */
const LONGEST_FLIGHT = 400;
/** How far a hop drifts, in degrees. Rounding depends on direction, so a trial should start near the answer. */
const DRIFT_PER_HOP = 11;
const TRIALS = 3;

export function flightSpeed(changes: Partial<Slider> = {}): Slider {
  return speedSlider({ min: 350, max: 1500, limits: [100, 10_000], step: 10, default: 600, ...changes });
}

/** The same directions without the jumps at ±180°, so that they can be subtracted. */
export function unwound(angles: number[]): number[] {
  let last = 0;
  return angles.map((angle) => {
    last += wrapAngle(angle - last);
    return last;
  });
}

/** How far a series of directions turned in all, in degrees to the left. */
export function turnOf(angles: number[]): number {
  const steady = unwound(angles);
  return (steady.at(-1) ?? 0) - (steady[0] ?? 0);
}

/** A player moving at `height` above a level floor. The velocity is whole, as it is between any two Quake III frames. */
export function moving(game: Game, speed: number, heading = 0, height = 0): Recorder {
  const velocity = [Math.round(speed * Math.cos(heading * DEGREE)), Math.round(speed * Math.sin(heading * DEGREE))];
  const [x = 0, y = 0] = velocity;
  return new Recorder(game, { world: [FLOOR], start: { ...resting(game, { floor: height }), velocity: [x, y, 0] } });
}

/** Plays until the player has landed `hops` times. */
export function playHops(recorder: Recorder, pilot: Pilot, hops: number): Recording {
  for (let hop = 0; hop < hops; hop++) {
    recorder.play(
      LONGEST_FLIGHT,
      () => pilot(recorder.simulation),
      ({ onGround }) => onGround,
    );
  }
  return recorder.recording;
}

/** Hops in a style. Trial runs show how far the curves carry the player off `bearing`, and the start allows for it. */
export function styledRun(game: Game, style: StrafeStyle, speed: number, hops: number, bearing = 0): Recording {
  let heading = bearing - DRIFT_PER_HOP * style.hops;
  for (let trial = 1; ; trial++) {
    const recording = playHops(moving(game, speed, heading), styledHopper({ game, msec: MSEC }, style), hops);
    const { x, y } = frameAt(recording, Infinity);
    const miss = wrapAngle(Math.atan2(y, x) / DEGREE - bearing);
    if (trial === TRIALS || Math.abs(miss) < 0.1) return recording;
    heading -= miss;
  }
}

/** Plays one frame in mid-air. */
export function airFrame(
  game: Game,
  speed: number,
  heading: number,
  command: Command,
): { recording: Recording; start: Frame; end: Frame } {
  const recorder = moving(game, speed, heading, 32);
  const { recording, last: start } = recorder;
  return { recording, start, end: recorder.step(command) };
}
