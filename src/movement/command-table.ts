import type { Input } from './input.ts';
import { WEAPON_NAMES } from './run.ts';

const NUMBERS = ['frames', 'msec', 'yaw', 'pitch', 'forward', 'side', 'up'];
export const COMMAND_FIELDS = [...NUMBERS, 'jump', 'duck', 'use', 'walk', 'sprint', 'aim', 'fire'];
const WIDTH = COMMAND_FIELDS.length;
const TRIGGERS = [false, ...WEAPON_NAMES] as const;

/** Commands as rows of numbers. Visiting a command's fields is slow, so the check fills this in for the replay. */
export class CommandTable {
  /** How many commands it can hold. */
  readonly room = 4096;
  private readonly cells = new Float64Array(this.room * WIDTH);

  clear(rows: number): void {
    this.cells.fill(0, 0, rows * WIDTH);
    for (let row = 0; row < rows; row++) this.cells[row * WIDTH] = 1;
  }

  /** `column` is the field's place in `COMMAND_FIELDS`. */
  set(row: number, column: number, value: unknown): void {
    const at = row * WIDTH + column;
    if (typeof value === 'number') this.cells[at] = value;
    else if (value === true) this.cells[at] = 1;
    else if (value !== false) this.cells[at] = TRIGGERS.indexOf(value as Input['fire']);
  }

  read(row: number, input: Input): void {
    const { cells } = this;
    let at = row * WIDTH;
    input.frames = (cells[at++] as number) | 0;
    input.msec = cells[at++] as number;
    input.yaw = cells[at++] as number;
    input.pitch = cells[at++] as number;
    input.forward = cells[at++] as number;
    input.side = cells[at++] as number;
    input.up = cells[at++] as number;
    input.jump = cells[at++] === 1;
    input.duck = cells[at++] === 1;
    input.use = cells[at++] === 1;
    input.walk = cells[at++] === 1;
    input.sprint = cells[at++] === 1;
    input.aim = cells[at++] === 1;
    input.fire = TRIGGERS[cells[at] as number] as Input['fire'];
  }
}
