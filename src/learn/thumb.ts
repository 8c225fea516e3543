import { DEGREES_PER_COUNT } from '../my-game/my-game.ts';
import type { Practice } from './practice.ts';
import { NOTCH_MSEC } from './show.ts';

/** A thumb must go this many pixels the other way before the key changes, as it never holds quite still. */
const SLACK = 3;

/** The pad's hands: a sliding thumb is the mouse and holds the keys that go with it, and a button is the jump. */
export class Thumb {
  private readonly practice: Practice;
  private side: 'left' | 'right' | undefined;
  private backwards = 0;
  private rolled: number | undefined;

  constructor(practice: Practice) {
    this.practice = practice;
  }

  slide(pixelsRight: number, degreesPerPixel: number): void {
    const { look, buttons, go } = this.practice;
    look.move(pixelsRight, 0, degreesPerPixel / DEGREES_PER_COUNT);
    if (pixelsRight === 0) return;
    const side = pixelsRight < 0 ? 'left' : 'right';
    this.backwards = side === this.side ? 0 : this.backwards + Math.abs(pixelsRight);
    if (this.backwards < SLACK) return;
    this.lift();
    this.side = side;
    this.practice.sparesFloor = true;
    buttons.of(side).press('thumb');
    if (go.rules.keys === 'diagonal') buttons.of('forward').press('thumb');
  }

  lift(): void {
    for (const action of ['left', 'right', 'forward'] as const) this.practice.buttons.of(action).release('thumb');
    this.side = undefined;
    this.backwards = 0;
  }

  /** In a game that is played with the wheel, the button rolls it for as long as it is held. */
  jump(down: boolean): void {
    const button = this.practice.buttons.of('jump');
    if (this.practice.go.rules.hopping === 'wheel') this.rolled = down ? NOTCH_MSEC : undefined;
    else if (down) button.press('thumb');
    else button.release('thumb');
  }

  /** Takes the game's time, so that slow motion makes the wheel no luckier. */
  tick(gameMsec: number): void {
    if (this.rolled === undefined) return;
    this.rolled += gameMsec;
    this.practice.buttons.of('jump').roll(Math.min(1, Math.floor(this.rolled / NOTCH_MSEC)));
    this.rolled %= NOTCH_MSEC;
  }
}
