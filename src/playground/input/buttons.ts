import type { Action } from './bindings.ts';

/** More notches than this are dropped, so that a free-spinning wheel does not press on after it stops. */
const MOST_QUEUED = 4;

const MOVES: readonly Action[] = ['forward', 'back', 'left', 'right', 'jump', 'duck', 'use', 'fire'];

/** One action's key, and what has happened to it since the last game frame. */
export class Button {
  private readonly holders = new Set<string>();
  private pressed = false;
  private released = false;
  private notches = 0;
  private notched = false;

  press(input: string): void {
    this.pressed ||= this.holders.size === 0;
    this.holders.add(input);
  }

  release(input: string): void {
    if (this.holders.delete(input) && this.holders.size === 0) this.released = true;
  }

  get idle(): boolean {
    return this.holders.size === 0 && !this.pressed && this.notches === 0;
  }

  roll(notches: number): void {
    this.notches = Math.min(MOST_QUEUED, this.notches + notches);
  }

  /**
   * Ends a game frame, and returns the share of it that Half-Life credits the key with: 0 if it counts as up.
   * A notch is down for one frame and up for the next, so that two in a row are two presses.
   */
  sample(): number {
    this.notched = !this.notched && this.notches > 0;
    if (this.notched) this.notches--;
    const { pressed, released } = this;
    this.pressed = this.released = false;
    if (this.holders.size === 0) return pressed || this.notched ? 0.25 : 0;
    if (!pressed) return 1;
    return released ? 0.75 : 0.5;
  }
}

export class Buttons {
  private readonly buttons = new Map<Action, Button>();

  of(action: Action): Button {
    const button = this.buttons.get(action) ?? new Button();
    this.buttons.set(action, button);
    return button;
  }

  /** No key that moves the player is down or waiting to be read. */
  get idle(): boolean {
    return MOVES.every((action) => this.of(action).idle);
  }

  releaseAll(): void {
    this.buttons.clear();
  }
}
