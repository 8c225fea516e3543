import type { Recording } from '../../recording/recording.ts';
import { BUTTONS } from '../demo.ts';
import { FIELDS, FLAGS } from '../gokz/version-2.ts';
import { PRIVATE } from './write-dem.ts';

type Frame = Recording['frames'][number];

const text = (value: string): Buffer => Buffer.from([value.length, ...Buffer.from(value)]);
const ints = (...values: number[]): Buffer => Buffer.from(Int32Array.from(values).buffer);
const floats = (...values: number[]): Buffer => Buffer.from(Float32Array.from(values).buffer);

function bitsOf(
  { command: { forward = 0, side = 0, jump, duck } }: Frame,
  bitOf: (name: keyof typeof BUTTONS) => number,
): number {
  const down = { jump, duck, forward: forward > 0, back: forward < 0, left: side < 0, right: side > 0 };
  return Object.entries(down).reduce((bits, [name, held]) => bits | (held ? bitOf(name as keyof typeof down) : 0), 0);
}

/** The bytes of a GOKZ replay of version 1, at 128 ticks a second. */
export function writeReplay1({ frames }: Recording, mode: number): Buffer {
  const ticks = frames.flatMap((frame, index) => [
    floats(frame.x, frame.y, frame.z, 0, frame.command.yaw ?? 0),
    ints(
      bitsOf(frames[index + 1] ?? frame, (name) => BUTTONS[name]),
      Number(frame.onGround) + 2 * Number(frame.ducked),
    ),
  ]);
  const run = [text('0.17.1'), text('kz_test'), ints(0, mode, 0), floats(frames.length / 128), ints(0, 12345)];
  const player = [text(PRIVATE), text(PRIVATE), text(PRIVATE)];
  return Buffer.concat([Buffer.from('zkog\x01'), ...run, ...player, ints(frames.length), ...ticks]);
}

function fieldsOf(frame: Frame): Buffer {
  const fields = Buffer.alloc(4 * (FIELDS.last + 1));
  const { forward = 0, side = 0, yaw = 0 } = frame.command;
  floats(forward, side).copy(fields, 4 * FIELDS.forward);
  floats(frame.x, frame.y, frame.z, 0, yaw, 0, frame.vx, frame.vy, frame.vz).copy(fields, 4 * FIELDS.origin);
  const state = (Number(frame.onGround) << FLAGS.ground) | (Number(frame.ducked) << FLAGS.ducked);
  fields.writeInt32LE(state | bitsOf(frame, (name) => 1 << FLAGS[name]), 4 * FIELDS.flags);
  return fields;
}

/** The same in version 2, in which a tick holds only the fields that changed. */
export function writeReplay2({ frames }: Recording, mode: number): Buffer {
  const all = frames.map(fieldsOf);
  const ticks = all.flatMap((fields, index) => {
    const changed = Array.from({ length: FIELDS.last }, (_, bit) => bit + 1).filter(
      (bit) => fields.readInt32LE(4 * bit) !== all[index - 1]?.readInt32LE(4 * bit),
    );
    return [
      ints(changed.reduce((mask, bit) => mask | (1 << bit), 1)),
      ...changed.map((bit) => fields.subarray(4 * bit, 4 * bit + 4)),
    ];
  });
  const server = [text('3.6.0'), text('kz_test'), ints(0, 0, 0)];
  const player = [text(PRIVATE), ints(12345), Buffer.from([mode, 0]), floats(2, 0.022, 128), ints(frames.length, 0, 0)];
  return Buffer.concat([Buffer.from('zkog\x02\x00'), ...server, ...player, Buffer.alloc(9), ...ticks]);
}
