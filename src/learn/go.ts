import type { Command } from '../movement/run.ts';
import type { Frame } from '../recording/frame.ts';
import { Recorder } from '../recording/recorder.ts';
import { FLOOR, resting } from '../techniques/course.ts';
import type { Rules } from './rules.ts';
import type { Step } from './steps.ts';

export interface Jump {
  /** The time on the ground before it, beyond the landing itself, in milliseconds. */
  lateMsec: number;
  /** The frames run from the take-off to the last in the air. */
  frames: Frame[];
}

/** A player who stays on the ground for this long has stopped hopping. */
const PATIENCE_MSEC = 400;
/** With odd settings a jump may never come down. */
const LONGEST_SECONDS = 20;

/** One go at a step, from the first jump to the last landing, by the reader or by the script. */
export class Go {
  readonly rules: Rules;
  readonly step: Step;
  readonly recorder: Recorder;
  readonly jumps: Jump[] = [];
  /** A scout pressed jump in the air. */
  jumpedInAir = false;
  private groundFrames = 0;

  constructor(rules: Rules, step: Step) {
    const { game, settings } = rules.mine;
    this.rules = rules;
    this.step = step;
    this.recorder = new Recorder(game, { settings, world: [FLOOR], start: resting(game, { speed: rules.runSpeed }) });
    // Some games find the floor only during their first frame. A short one costs next to no speed.
    this.recorder.step({ msec: 1, yaw: 0 });
  }

  /** The first jump is always made for the player, and so is every hop in a step that does not score them. */
  get jumpsNow(): boolean {
    const { onGround, command } = this.recorder.last;
    return onGround && !command.jump && (this.jumps.length === 0 || !this.step.hops);
  }

  get stalled(): boolean {
    return this.groundFrames * this.rules.mine.msec > PATIENCE_MSEC;
  }

  get over(): boolean {
    const { onGround, time } = this.recorder.last;
    return (
      this.jumpedInAir || this.stalled || time > LONGEST_SECONDS || (onGround && this.jumps.length >= this.step.jumps)
    );
  }

  play(command: Command): void {
    const { recorder, jumps, step, rules } = this;
    const before = recorder.last;
    // The last landing ends the go, also in a game that could land and jump within one frame.
    const mayHop = step.hops && jumps.length < step.jumps;
    const frame = recorder.step({ ...command, jump: this.jumpsNow || (mayHop && Boolean(command.jump)) });
    const rose = Boolean(frame.command.jump) && !frame.onGround && frame.vz > Math.max(0, before.vz);
    if (rose && !before.onGround && rules.mine.game.classes) this.jumpedInAir = true;
    else if (rose) jumps.push({ lateMsec: Math.max(0, this.groundFrames - 1) * rules.mine.msec, frames: [frame] });
    else if (!frame.onGround) jumps.at(-1)?.frames.push(frame);
    this.groundFrames = frame.onGround ? this.groundFrames + 1 : 0;
  }
}

/** What strafing added, in squares of speed: that grows at the same rate however fast the player already is. */
export function airGain({ jumps }: Go): number {
  const squared = (frame: Frame | undefined): number => (frame?.speed ?? 0) ** 2;
  return jumps.reduce((sum, { frames }) => sum + squared(frames.at(-1)) - squared(frames[0]), 0);
}
