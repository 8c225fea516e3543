import { clamp } from '../drawing/geometry.ts';
import type { Point3 } from '../drawing/solids.ts';
import { frameAt, type Recording } from '../recording/recording.ts';
import { surveyOf } from './survey.ts';

/** Where the eyes are on one frame, and where they look. */
export interface Gaze {
  eye: Point3;
  yaw: number;
  pitch: number;
  /** The run swings its view to and fro too fast to watch, so `yaw` is the middle of those swings. */
  steadied: boolean;
}

/** The eyes glide up a step over this many frames. A greater change of height than `TALLEST_STEP` is a teleport. */
const STEP_FRAMES = 10;
const TALLEST_STEP = 48;

/** How far the eyes lag behind a recent step up or down, as they do in the games. `blend` is a share of a frame. */
export function stepLag(recording: Recording, index: number, blend = 1): number {
  let lag = 0;
  for (let age = 0; age < STEP_FRAMES; age++) {
    const [from, to] = [frameAt(recording, index - age - 1), frameAt(recording, index - age)];
    const rise = to.feet - from.feet;
    if (!from.onGround || !to.onGround || Math.abs(rise) > TALLEST_STEP) continue;
    lag += rise * (age === 0 ? blend * (1 - 1 / STEP_FRAMES) : 1 - (age + blend) / STEP_FRAMES);
  }
  return lag;
}

/** The view flickers if, within `frames` each way, it jerks by `degrees` in one frame and back, `reversals` times. */
const FLICKER = { frames: 12, degrees: 8, reversals: 3 };

function flickers(yawOn: (index: number) => number, now: number): boolean {
  let [reversals, direction] = [0, 0];
  for (let index = now - FLICKER.frames; index <= now + FLICKER.frames; index++) {
    const turn = yawOn(index) - yawOn(index - 1);
    if (Math.abs(turn) < FLICKER.degrees) continue;
    if (turn * direction < 0) reversals++;
    direction = turn;
  }
  return reversals >= FLICKER.reversals;
}

function meanAround(yawOn: (index: number) => number, now: number): number {
  let sum = 0;
  for (let away = -FLICKER.frames; away <= FLICKER.frames; away++) {
    sum += yawOn(now + away) * (FLICKER.frames - Math.abs(away));
  }
  return sum / FLICKER.frames ** 2;
}

export function gazeOf(recording: Recording, now: number): Gaze {
  const { yaws, pitches } = surveyOf(recording);
  const { x, y, eye, index } = frameAt(recording, now);
  const yawOn = (frame: number): number => yaws[clamp(frame, 0, recording.last)] as number;
  const steadied = flickers(yawOn, index);
  // The lag is held to a step's height, or a steep ramp would sink the eyes into the floor.
  const lag = clamp(stepLag(recording, index), -18, 18);
  return {
    eye: [x, y, eye - lag],
    yaw: steadied ? meanAround(yawOn, index) : yawOn(index),
    pitch: pitches[index] as number,
    steadied,
  };
}
