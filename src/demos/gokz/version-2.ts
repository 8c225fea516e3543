import { floatAt } from '../bytes.ts';
import { BUTTONS } from '../demo.ts';
import type { Cursor } from './cursor.ts';
import type { Replay, Tick } from './tick.ts';

/** A tick's fields, by their bits in its mask. Each is four bytes. */
export const FIELDS = {
  forward: 2,
  side: 3,
  origin: 7,
  pitch: 10,
  yaw: 11,
  velocity: 13,
  flags: 16,
  last: 19,
} as const;
/** The bits of the field `flags`. */
export const FLAGS = { jump: 6, duck: 7, forward: 8, back: 9, left: 12, right: 13, use: 16, ground: 18, ducked: 19 };
const BUTTON_NAMES = Object.keys(BUTTONS) as (keyof typeof BUTTONS)[];
/** What follows the common header in the replay of a run, of a suspected cheater and of a jump. */
const KIND_BYTES = [9, 1, 26];

/** Overwrites the fields that the next tick changes. Returns false if the file ends first. */
function readChanges(cursor: Cursor, fields: DataView): boolean {
  if (cursor.left < 4) return false;
  const mask = cursor.int();
  for (let field = 1; field <= FIELDS.last; field++) {
    if (!((mask >>> field) & 1)) continue;
    if (cursor.left < 4) return false;
    fields.setInt32(4 * field, cursor.int(), true);
  }
  return true;
}

function tickIn(fields: DataView): Tick {
  const float = (field: number): number => floatAt(fields, 4 * field);
  const has = (flag: number): boolean => ((fields.getInt32(4 * FIELDS.flags, true) >>> flag) & 1) === 1;
  return {
    pitch: float(FIELDS.pitch),
    yaw: float(FIELDS.yaw),
    forward: float(FIELDS.forward),
    side: float(FIELDS.side),
    buttons: BUTTON_NAMES.reduce((buttons, name) => buttons | (has(FLAGS[name]) ? BUTTONS[name] : 0), 0),
    origin: [float(FIELDS.origin), float(FIELDS.origin + 1), float(FIELDS.origin + 2)],
    velocity: [float(FIELDS.velocity), float(FIELDS.velocity + 1), float(FIELDS.velocity + 2)],
    onGround: has(FLAGS.ground),
    ducked: has(FLAGS.ducked),
  };
}

export function readVersion2(cursor: Cursor): Replay {
  const kind = cursor.byte();
  cursor.skipText();
  const map = cursor.text();
  // The map's size, the server's address and the date, and then the player's name and account.
  cursor.take(12);
  cursor.skipText();
  cursor.take(4);
  const mode = cursor.byte();
  cursor.take(9);
  const [ticksPerSecond, promised] = [cursor.float(), cursor.tickCount()];
  cursor.take(8 + (KIND_BYTES[kind] ?? Infinity));

  const ticks: Tick[] = [];
  const fields = new DataView(new ArrayBuffer(4 * (FIELDS.last + 1)));
  while (ticks.length < promised && readChanges(cursor, fields)) {
    const tick = tickIn(fields);
    // The plugin pads some replays with empty ticks.
    if (![...tick.origin, tick.pitch, tick.yaw].some(Boolean)) return { map, mode, ticksPerSecond, promised: 0, ticks };
    ticks.push(tick);
  }
  return { map, mode, ticksPerSecond, promised, ticks };
}
