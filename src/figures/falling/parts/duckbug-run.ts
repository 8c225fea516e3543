import { apart } from '../../../drawing/format.ts';
import { DEGREE } from '../../../drawing/geometry.ts';
import type { GoldSrcGame } from '../../../movement/games/goldsrc/facts.ts';
import type { Setup } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { boundary } from '../../../recording/halving.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { type Stage, stageNamed, stepByStage } from '../../../recording/stages.ts';
import { block, FAR, ramp } from '../../../techniques/course.ts';
import { duckbugger } from '../../../techniques/fall-bugs.ts';
import { frameLength, framesIn, speedSlider, UNSPLIT_FRAMES } from '../../common-params.ts';
import { slider } from '../../params.ts';
import { arriving } from './falls.ts';

const FALL = 800;
const LEAD = 0.12;

export const SLOPE = slider({ label: 'Slope', unit: '°', min: 0, max: 48, step: 0.5, default: 37, tone: 'standing' });
export const SPEED = speedSlider({
  label: 'Speed downhill',
  min: 0,
  max: 700,
  limits: [0, 1500],
  step: 5,
  default: 400,
});
export const FRAME = frameLength({ min: 2, limits: UNSPLIT_FRAMES, inSettings: false });

export interface Attempt {
  game: GoldSrcGame;
  slope: number;
  speed: number;
  msec: number;
  /** How far above the slope letting go of duck puts the hull's rear corner. */
  gap: number;
  /** How far below that point the slope meets level ground, if it does. */
  foot?: number;
}

/** The falling speed. It is the usual one unless the slope drops away too fast for that to catch up with it. */
export function fallFor({ slope, speed }: Pick<Attempt, 'slope' | 'speed'>): number {
  return Math.max(FALL, speed * Math.tan(slope * DEGREE) + 100);
}

/** A fall timed so that, `frames` frames later, that corner is over the world's origin. */
function towardsSlope({ game, slope, speed, msec, gap, foot }: Attempt, frames: number): Setup {
  const { halfWidth, standing } = game.body;
  return {
    world: [ramp(-slope, [-1024, 1024]), ...(foot ? [block([-FAR, FAR], [-1024, -foot])] : [])],
    start: arriving(game, {
      at: [halfWidth, gap - standing.bottom],
      speed,
      fall: fallFor({ slope, speed }),
      lead: (frames * msec) / 1000,
    }),
  };
}

export interface Duckbug {
  recorder: Recorder;
  /** The stages of the frame that lets go of duck, and how that frame ends. */
  stages: Stage[];
  after: Frame;
  /** Whether letting go found ground, and how far above the slope the frame's move then ended. */
  grounded: boolean;
  clearance: number;
  works: boolean;
}

/** Plays as far as the frame that lets go of duck. */
export function tryDuckbug(attempt: Attempt): Duckbug {
  const { game, slope, msec } = attempt;
  const frames = framesIn(LEAD, msec);
  const recorder = new Recorder(game, towardsSlope(attempt, frames));
  recorder.play(frames, { msec, duck: true });
  const stages = stepByStage(recorder, { msec });
  const grounded = stageNamed(stages, 'duck').onGround;
  const moved = stageNamed(stages, 'move');
  const clearance = moved.feet + (moved.x - game.body.halfWidth) * Math.tan(slope * DEGREE);
  return { recorder, stages, after: recorder.last, grounded, clearance, works: grounded && !recorder.last.onGround };
}

export const FASTEST = 2000;

/** The least speed at which the scripted player gets a duckbug on the core, or `Infinity`. */
export function slowestDuckbug(game: GoldSrcGame, slope: number, msec: number): number {
  function works(speed: number): boolean {
    const sim = game.start(towardsSlope({ game, slope, speed, msec, gap: 1 }, 0));
    sim.step(duckbugger(msec)(sim));
    return !sim.player.onGround && sim.player.velocity.z > -FALL / 2 && !sim.player.ducked;
  }
  return works(FASTEST) ? boundary(works, FASTEST, 0, FASTEST / 2 ** 18) : Infinity;
}

/** How far a close-up draws back, to hold the whole move of a frame from beyond the sliders' tracks. */
export function lensZoom(speed: number, msec: number): number {
  return speed > SPEED.max || msec > FRAME.max ? Math.max(1, (speed * msec) / 7000) : 1;
}

export function duckbugVerdict({ grounded, works, clearance }: Duckbug, { game, gap }: Attempt): string {
  const end = `${apart(clearance, game.ground.reach, 2)} u above the slope`;
  if (works) return `The frame ends ${end}, in the air again: no landing.`;
  if (grounded) return `The frame ends ${end}, still in the layer: a landing.`;
  return gap > game.ground.reach
    ? 'The feet stop above the ground layer, so letting go finds no ground.'
    : 'The slope is too steep to count as ground.';
}
