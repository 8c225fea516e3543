import type { Command } from '../movement/run.ts';
import { FixedClock } from '../playground/clock.ts';
import { Buttons } from '../playground/input/buttons.ts';
import { nextCommand } from '../playground/input/command.ts';
import { Look } from '../playground/input/look.ts';
import { Go } from './go.ts';
import type { Rules } from './rules.ts';
import type { Step } from './steps.ts';

/** After a go the hands are still busy, so for this long nothing starts the next. */
const REST_MSEC = 900;
const STARTERS = ['left', 'right', 'jump', 'duck'] as const;

/** The reader's goes at one step, one after another, moved by a display's clock. */
export class Practice {
  readonly buttons = new Buttons();
  readonly look = new Look();
  go: Go;
  /** A go starts on a fresh press, and is followed by a rest. */
  phase: 'ready' | 'going' | 'resting' = 'ready';
  /** A thumb cannot change key ahead of its turn, so the pad lets go of the side key on the floor. */
  sparesFloor = false;
  private clock = new FixedClock();
  private rested = 0;

  constructor(rules: Rules, step: Step) {
    this.go = new Go(rules, step);
  }

  /** Drops a go that is under way. */
  reset(): void {
    this.go = new Go(this.go.rules, this.go.step);
    this.phase = 'ready';
  }

  /** One display frame, with the game running at `pace` times its speed. Gives a go if it has just ended. */
  tick(elapsedMsec: number, pace: number): Go | undefined {
    const pressed = STARTERS.some((action) => !this.buttons.of(action).idle);
    if (this.phase === 'resting') {
      this.rested += elapsedMsec;
      // Reading the keys uses up the presses and notches that came too late.
      this.command(1);
      if (this.rested > REST_MSEC && !pressed) this.reset();
      return undefined;
    }
    if (this.phase === 'ready') {
      this.look.face(0);
      if (!pressed) return undefined;
      this.phase = 'going';
      this.clock = new FixedClock();
    }
    const { go } = this;
    this.clock.advance(
      elapsedMsec,
      () => go.rules.mine.msec / pace,
      (share) => go.over || go.play(this.command(share)),
    );
    this.look.endDisplayFrame();
    if (!go.over) return undefined;
    this.phase = 'resting';
    this.rested = 0;
    return go;
  }

  /** Nothing here needs ducking, so the page binds both ways of the wheel to that button, and it jumps. */
  private command(share: number): Command {
    const { game, msec } = this.go.rules.mine;
    const {
      yaw = 0,
      forward = 0,
      side = 0,
      jump,
      duck,
    } = nextCommand(game, msec, this.buttons, this.look.at(share), 'rocket');
    const { go } = this;
    const spared = this.sparesFloor && go.recorder.last.onGround && !go.jumpsNow;
    return { msec, yaw, forward, side: spared ? 0 : side, jump: Boolean(jump || duck) };
  }
}
