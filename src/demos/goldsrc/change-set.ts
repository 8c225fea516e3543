import type { BitReader } from './bit-reader.ts';

/** How the server packs one field of a structure. The demo itself declares these, and they differ between games. */
export interface Field {
  name: string;
  type: number;
  bits: number;
  /** What the whole number in the file is multiplied by. */
  scale: number;
}

export type Table = readonly Field[];

export const FIELD_TYPES = { whole: 8, angle: 16, shortTime: 32, longTime: 64, text: 128, signed: 2 ** 31 } as const;

function readValue(reader: BitReader, { type, bits, scale }: Field): number | string {
  const plainType = type % FIELD_TYPES.signed;
  if (plainType === FIELD_TYPES.text) return reader.text();
  if (plainType === FIELD_TYPES.angle) return (reader.bits(bits) * 360) / 2 ** bits;
  if (plainType === FIELD_TYPES.shortTime) return reader.bits(8);
  if (type === plainType && type !== FIELD_TYPES.longTime) return reader.bits(bits) * scale;
  const sign = reader.bits(1) ? -1 : 1;
  return sign * reader.bits(Math.max(0, bits - 1)) * scale;
}

/** Reads the fields that changed since an earlier packet, and hands each to `take`. */
export function readChangeSet(
  reader: BitReader,
  table: Table,
  take?: (name: string, value: number | string) => void,
): void {
  const maskBytes = reader.bits(3);
  const low = reader.bits(8 * Math.min(maskBytes, 4));
  const high = reader.bits(8 * Math.max(maskBytes - 4, 0));
  const count = Math.min(table.length, 8 * maskBytes);
  for (let index = 0; index < count; index++) {
    if (((index < 32 ? low >>> index : high >>> (index - 32)) & 1) === 0) continue;
    const field = table[index] as Field;
    const value = readValue(reader, field);
    take?.(field.name, value);
  }
}

const whole = (name: string, bits: number): Field => ({ name, type: FIELD_TYPES.whole, bits, scale: 1 });

/** A table's own fields are declared by change sets of this one. */
export const TABLE_OF_FIELDS: Table = [
  whole('type', 32),
  { ...whole('name', 8), type: FIELD_TYPES.text },
  whole('offset', 16),
  whole('size', 8),
  whole('bits', 8),
  whole('divisor', 32),
  whole('multiplier', 32),
];

export function readTable(reader: BitReader): Table {
  const table: Field[] = [];
  for (let left = reader.bits(16); left > 0 && !reader.overrun; left--) {
    const declared = { name: '', type: 0, bits: 0, divisor: 0, multiplier: 0 };
    readChangeSet(reader, TABLE_OF_FIELDS, (name, value) => Object.assign(declared, { [name]: value }));
    const { name, type, bits, divisor, multiplier } = declared;
    table.push({ name, type, bits: Math.min(bits, 32), scale: divisor > 0 ? multiplier / divisor : 1 });
  }
  return table;
}
