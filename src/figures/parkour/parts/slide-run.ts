import { washoi } from '../../../movement/games/index.ts';
import { type Rules, TICK_MSEC } from '../../../movement/games/washoi/facts.ts';
import type { Brush } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { columnOf, type Recording } from '../../../recording/recording.ts';
import { block, FAR, FLOOR, resting } from '../../../techniques/course.ts';
import { TICK } from './rules.ts';

export const LAST_TICK = 400;
export const EXITS = { ride: 'Hold duck', tap: 'Tap duck', jump: 'Jump out', edge: 'Jump off an edge' };
const SLIDE_TICKS = washoi.defaults.slideDuration / TICK_MSEC;
const TAP_TICKS = 10;
const JUMP_AFTER = 25;
const PLATFORM = { end: 130, height: 24 };

interface Slide {
  speed: number;
  exit: keyof typeof EXITS;
  /** Ticks from the first press of duck to the second. */
  again: number;
}

export interface SlideRun {
  recording: Recording;
  /** The first tick of each press of duck. */
  entry: Frame;
  retry: Frame;
  /** The tick on which the first slide ends. */
  end: Frame | undefined;
  /** The last tick of its cooldown. */
  rested: number;
}

export function isSliding(recording: Recording, frame: Frame): boolean {
  return columnOf(recording, frame, 'sliding') > 0;
}

/** Comes down from a hop, as far as the first tick on the ground. */
function land(world: Brush[], floor: number, speed: number, rules: Rules): Recorder {
  const start = resting(washoi, { x: -speed / 8, floor: floor + 10, speed });
  const recorder = new Recorder(washoi, { settings: { rules }, world, start });
  recorder.play(100, TICK, ({ onGround }) => onGround);
  return recorder;
}

function enter(world: Brush[], floor: number, speed: number, rules: Rules): Recorder {
  const recorder = land(world, floor, speed, rules);
  recorder.step({ ...TICK, forward: 1, duck: true });
  return recorder;
}

/** The same landing, by a player who never ducks. */
export function runOn(speed: number, rules: Rules): Recording {
  const recorder = land([FLOOR], 0, speed, rules);
  recorder.play(LAST_TICK - recorder.last.index, { ...TICK, forward: 1 });
  return recorder.recording;
}

/** Forward is held on the ground throughout, so the player is back at a run for the second try. */
export function slideRun({ speed, exit, again }: Slide, rules: Rules): SlideRun {
  const platform = block([-FAR, PLATFORM.end], [0, PLATFORM.height]);
  const recorder =
    exit === 'edge' ? enter([FLOOR, platform], PLATFORM.height, speed, rules) : enter([FLOOR], 0, speed, rules);
  const { recording, last: entry } = recorder;
  let jumped = false;
  recorder.play(LAST_TICK - entry.index, ({ index, onGround }) => {
    const age = index + 1 - entry.index;
    const jump = !jumped && (exit === 'jump' ? age === JUMP_AFTER : exit === 'edge' && !onGround);
    const duck = age >= again || (!jumped && age <= (exit === 'tap' ? TAP_TICKS - 1 : SLIDE_TICKS));
    jumped ||= jump;
    return { ...TICK, forward: Number(onGround && !jump), jump, duck };
  });
  const end = isSliding(recording, entry)
    ? recording.frames.find((frame) => frame.index > entry.index && !isSliding(recording, frame))
    : undefined;
  const rested = end ? end.index + Math.ceil(washoi.defaults.slideCooldown / TICK_MSEC) - 1 : 0;
  return { recording, entry, retry: recording.frames[entry.index + again] as Frame, end, rested };
}

/** The percentage of a slide's speed that is left on the tick after it meets a wall at 45°. */
export function leftAfterGlance(rules: Rules): number {
  const wall: Brush = { ...block([-FAR, FAR], [0, 256]), cut: [[-Math.SQRT1_2, Math.SQRT1_2, 0, -64]] };
  const recorder = enter([FLOOR, wall], 0, washoi.defaults.runSpeed, rules);
  const touch = recorder.play(SLIDE_TICKS, { ...TICK, duck: true }, ({ vy }) => vy !== 0);
  return (100 * touch.speed) / (recorder.recording.frames[touch.index - 1] as Frame).speed;
}
