import { type Field, isObject } from './check/field.ts';
import type { Input } from './input.ts';
import { WEAPON_NAMES } from './run.ts';

/** The numbers come first, and the trigger last. `columnOf` and `read` follow this order. */
export const COLUMNS = 'frames msec yaw pitch forward side up jump duck use walk sprint aim fire'.split(' ');
const NUMBERS = 7;
const TRIGGERS = [false, ...WEAPON_NAMES] as const;
const ROOM = 4096;

// V8 reaches a module's own arrays much faster than an object's.
const numbers = new Float64Array(ROOM * NUMBERS);
/** Each button has the bit of its column, and the trigger has those from its column up. */
const buttons = new Int32Array(ROOM);

/** The commonest names come first. Comparing them is quicker than any search. */
function columnOf(name: string): number {
  if (name === 'yaw') return 2;
  if (name === 'forward') return 4;
  if (name === 'side') return 5;
  if (name === 'frames') return 0;
  if (name === 'jump') return 7;
  if (name === 'duck') return 8;
  if (name === 'pitch') return 3;
  if (name === 'walk') return 10;
  return COLUMNS.indexOf(name);
}

/** The last run's commands as rows of numbers. Visiting their fields is slow, so the check does it for the replay too. */
export const commandTable = {
  /** How many commands it can hold. Later ones overwrite the first. */
  room: ROOM,

  /** Stores a command and returns its frames, or -1 unless `fields`, one for each column, accept all of it. */
  write(index: number, command: unknown, fields: readonly Field[]): number {
    if (!isObject(command)) return -1;
    // A read by name makes V8 update an object's outdated layout, which would otherwise slow the loop for good.
    const { msec } = command;
    if (typeof msec !== 'number' || !(fields[1] as Field).holds(msec)) return -1;
    const row = index & (ROOM - 1);
    const at = row * NUMBERS;
    let bits = 0;
    let listsMsec = false;
    numbers[at] = 1;
    numbers[at + 1] = msec;
    numbers[at + 2] = numbers[at + 3] = numbers[at + 4] = numbers[at + 5] = numbers[at + 6] = 0;
    for (const name in command) {
      if (name === 'msec') {
        listsMsec = true;
        continue;
      }
      const value = command[name];
      if (value === undefined) continue;
      const column = columnOf(name);
      if (column < 0) return -1;
      const field = fields[column] as Field;
      if (typeof value === 'number') {
        if (!field.holds(value)) return -1;
        numbers[at + column] = value;
      } else if (!field.accepts(value)) return -1;
      else if (value !== false) bits |= (value === true ? 1 : TRIGGERS.indexOf(value as Input['fire'])) << column;
    }
    buttons[row] = bits;
    return listsMsec ? (numbers[at] as number) | 0 : -1;
  },

  read(row: number, input: Input): void {
    const at = row * NUMBERS;
    const bits = buttons[row] as number;
    input.frames = (numbers[at] as number) | 0;
    input.msec = numbers[at + 1] as number;
    input.yaw = numbers[at + 2] as number;
    input.pitch = numbers[at + 3] as number;
    input.forward = numbers[at + 4] as number;
    input.side = numbers[at + 5] as number;
    input.up = numbers[at + 6] as number;
    input.jump = (bits & (1 << 7)) !== 0;
    input.duck = (bits & (1 << 8)) !== 0;
    input.use = (bits & (1 << 9)) !== 0;
    input.walk = (bits & (1 << 10)) !== 0;
    input.sprint = (bits & (1 << 11)) !== 0;
    input.aim = (bits & (1 << 12)) !== 0;
    input.fire = TRIGGERS[bits >> 13] as Input['fire'];
  },
};

export type CommandTable = typeof commandTable;
