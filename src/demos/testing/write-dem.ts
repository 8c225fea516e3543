import type { Demo, DemoFrame } from '../demo.ts';
import { FIELD_TYPES, type Field, TABLE_OF_FIELDS, type Table } from '../goldsrc/change-set.ts';
import { MESSAGES } from '../goldsrc/messages.ts';
import { AT, DUCKED_FLAG, SETTINGS_AT } from '../goldsrc/play-frame.ts';
import { HEADER_BYTES, PACKET_BYTES, PREFIX_BYTES } from '../goldsrc/records.ts';

/** Stands wherever a real file has a name, chat, an id or an address. */
export const PRIVATE = 'Private-Person';

const field = (name: string, bits: number, scale = 1): Field => ({ name, bits, scale, type: FIELD_TYPES.whole });

const CLIENT_DATA: Table = [
  ...[0, 1, 2].map((axis) => ({
    ...field(`origin[${axis}]`, 21, 1 / 128),
    type: FIELD_TYPES.signed + FIELD_TYPES.whole,
  })),
  field('maxspeed', 16, 0.1),
  field('fuser2', 14),
  field('flags', 32),
  field('bInDuck', 1),
  field('flDuckTime', 10),
  field('deadflag', 3),
];

/** A test can set a frame's weapon, and any field of the server's record of it. */
type WrittenFrame = DemoFrame & { weaponModel?: number; record?: Record<string, number> };

class BitWriter {
  readonly bytes: number[] = [];
  private used = 0;

  bits(value: number, count: number): this {
    for (let bit = 0; bit < count; bit++, this.used++) {
      this.bytes[this.used >> 3] = (this.bytes[this.used >> 3] ?? 0) | (((value >>> bit) & 1) << (this.used & 7));
    }
    return this;
  }

  zeros(bytes: number): this {
    return this.bits(0, 8 * bytes);
  }

  text(text: string): this {
    for (const letter of text) this.bits(letter.charCodeAt(0), 8);
    return this.zeros(1);
  }

  message(id: number): this {
    return this.bits(0, -this.used & 7).bits(id, 8);
  }

  changes(table: Table, values: Record<string, number | string>): this {
    this.bits(2, 3).bits(
      table.reduce((mask, { name }, index) => mask | (Number(name in values) << index), 0),
      16,
    );
    for (const { name, bits, scale, type } of table) {
      const value = values[name];
      if (value === undefined) continue;
      if (typeof value === 'string') this.text(value);
      else if (type >= FIELD_TYPES.signed) this.bits(Number(value < 0), 1).bits(Math.abs(value / scale), bits - 1);
      else this.bits(Math.round(value / scale), bits);
    }
    return this;
  }
}

function beginMap(writer: BitWriter, { name, checksum }: Demo['maps'][number]): void {
  const scrambled = new DataView(new ArrayBuffer(4));
  scrambled.setUint32(0, checksum ^ 0xa5a7bfff ^ ~255);
  writer
    .message(MESSAGES.newMap)
    .zeros(8)
    .bits(scrambled.getUint32(0, true) ^ 255, 32)
    .zeros(16)
    .bits(32, 8)
    .zeros(2);
  writer.text('cstrike').text(PRIVATE).text(`maps/${name}.bsp`).text('').zeros(1);
  writer.message(MESSAGES.table).text('clientdata_t').bits(CLIENT_DATA.length, 16);
  for (const { name, type, bits, scale } of CLIENT_DATA) {
    writer.changes(TABLE_OF_FIELDS, { type, name, bits, divisor: 4000 / scale, multiplier: 4000 });
  }
  writer.message(13).zeros(5).text(`\\name\\${PRIVATE}`).zeros(16);
}

/** Every record but the first builds on the one before, as in a real demo. */
function addRecord(writer: BitWriter, frame: WrittenFrame, earlier: number | undefined): void {
  writer.message(7).zeros(4).message(MESSAGES.player);
  if (earlier === undefined) writer.bits(0, 1);
  else writer.bits(1, 1).bits(earlier, 8);
  writer.changes(CLIENT_DATA, {
    ...(earlier === undefined && { maxspeed: Number(frame.settings['maxSpeed']) }),
    fuser2: frame.stamina,
    flags: frame.ducked ? DUCKED_FLAG : 0,
    bInDuck: Number(frame.inDuck),
    flDuckTime: frame.duckTimer,
    deadflag: Number(!frame.alive),
    ...frame.record,
  });
}

function packet(number: number, { bytes: messages }: BitWriter, frame?: WrittenFrame): Buffer {
  const record = Buffer.alloc(PREFIX_BYTES + PACKET_BYTES + messages.length);
  const body = record.subarray(PREFIX_BYTES);
  body.writeInt32LE(number, AT.incoming);
  body.writeInt32LE(1, AT.outgoing);
  body.writeInt32LE(messages.length, PACKET_BYTES - 4);
  body.set(messages, PACKET_BYTES);
  if (!frame) return record;
  record.writeUInt8(1, 0);
  record.writeFloatLE(frame.time, 1);
  record.writeInt32LE(frame.number, 5);
  for (const name of ['viewZ', 'pitch', 'yaw', 'forward', 'side', 'up'] as const)
    body.writeFloatLE(frame[name], AT[name]);
  for (const name of ['origin', 'velocity', 'punch'] as const) {
    for (const [axis, value] of frame[name].entries()) body.writeFloatLE(value, AT[name] + 4 * axis);
  }
  for (const [name, at] of Object.entries(SETTINGS_AT)) body.writeFloatLE(Number(frame.settings[name]), at);
  body.writeInt32LE(Number(frame.onGround), AT.onGround);
  body.writeInt32LE(frame.alive ? 100 : 0, AT.health);
  body.writeInt32LE(frame.weaponModel ?? 0, AT.weaponModel);
  body.writeUInt8(frame.msec, AT.msec);
  body.writeUInt16LE(frame.buttons, AT.buttons);
  return record;
}

/** The bytes of a .dem file that holds these frames. */
export function writeDem({ game, maps, frames }: Demo, { records = true, hltv = false } = {}): Buffer {
  const header = Buffer.alloc(HEADER_BYTES);
  header.write('HLDEMO');
  header.writeInt32LE(5, 8);
  header.writeInt32LE(48, 12);
  header.write(maps[0]?.name ?? '', 16);
  header.write(game.jump.tires ? 'cstrike' : 'valve', 276);
  header.writeUInt32LE(maps[0]?.checksum ?? 0, 536);
  const chat = Buffer.alloc(PREFIX_BYTES + 64);
  chat.writeUInt8(3);
  chat.write(`say ${PRIVATE}`, PREFIX_BYTES);

  // Packet n holds the record of frame n, and is the play frame of frame n − 1.
  const packets = [undefined, ...frames].map((frame, number) => {
    const [writer, next] = [new BitWriter(), frames[number]];
    if (!frame) writer.message(8).text(PRIVATE);
    if (!frame && hltv) writer.message(MESSAGES.hltv).zeros(1);
    const map = next && next.map !== frame?.map ? maps[next.map] : undefined;
    if (map) beginMap(writer, map);
    if (next && records) addRecord(writer, next, map ? undefined : number - 1);
    return packet(number, writer, frame);
  });
  const file = Buffer.concat([header, ...packets, chat, Buffer.alloc(4)]);
  file.writeInt32LE(file.length - 4, 540);
  return file;
}
