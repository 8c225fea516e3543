import type { Tone } from '../../../drawing/palette.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import type { Outcome } from '../../define.ts';
import type { Values } from '../../params.ts';
import { type BlockJump, blockJump } from './block-jump.ts';
import { MSEC } from './jumper.ts';
import type { LongjumpParams } from './params.ts';
import { plainRunUp } from './techniques.ts';

/** What the figures of a longjump all compute. */
export function longjumpOf(values: Values<LongjumpParams>): Omit<Outcome, 'headline'> & { jump: BlockJump } {
  const { game, prestrafe, block, acceleration } = values;
  const msec = game.frame.rateName === 'tick' ? values.msec : MSEC;
  // Where the ground allows no prestrafe, a higher top speed stands in for the one that a KZ plugin gives.
  const settings = { airAccelerate: acceleration, ...(game.ground.clamped && { maxSpeed: prestrafe }) };
  const jump = blockJump(plainRunUp(prestrafe), values, { gap: block, game, msec, settings });
  const { recording, stats, flight, made, spare } = jump;
  return {
    recording,
    jump,
    focus: flight.takeOff.index + Math.round(0.44 * flight.frames),
    results: { ...stats, sync: 100 * stats.sync, block, made, spare, frames: flight.frames, top: stats.maxSpeed },
  };
}

/** In the flight, a frame is green if it gained speed and red if it did not. */
export function gainToneOf({ recording, flight }: BlockJump, { index, speed }: Frame): Tone {
  if (index < flight.takeOff.index || index > flight.landing.index) return 'muted';
  return speed > frameAt(recording, index - 1).speed + 1e-6 ? 'gain' : 'loss';
}

/** Whether each frame of the flight gained speed. As on a server, one with no key down does not count. */
export function gainsOf(jump: BlockJump): boolean[] {
  const { takeOff, landing } = jump.flight;
  return jump.recording.frames
    .slice(takeOff.index, landing.index + 1)
    .filter(({ command }) => command.side)
    .map((frame) => gainToneOf(jump, frame) === 'gain');
}

/** What a view must hold of the blocks, from behind the run-up to beyond the landing. */
export function acrossBlocks(gap: number): [number, number] {
  return [-34, Math.max(292, gap + 26)];
}
