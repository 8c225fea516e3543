import type { BitReader } from './bit-reader.ts';

type Skip = (reader: BitReader) => void;

/** A part of a message: so many bytes, text that ends at a zero, or something with a rule of its own. */
type Part = number | 'text' | Skip;

function byKey<T>(groups: readonly (readonly [keys: readonly number[], value: T])[]): ReadonlyMap<number, T> {
  return new Map(groups.flatMap(([keys, value]) => keys.map((key) => [key, value] as const)));
}

const EFFECT_BYTES = byKey([
  [[125], 1],
  [[99], 2],
  [[105, 121], 5],
  [[2, 4, 9, 10, 11], 6],
  [[111, 116, 117, 124], 7],
  [[12], 8],
  [[14, 104, 109, 118], 9],
  [[5, 17, 22, 100, 112, 122], 10],
  [[3, 23], 11],
  [[6, 27, 102, 115], 12],
  [[107, 123], 13],
  [[101, 103], 14],
  [[127], 15],
  [[8, 18, 24, 28, 119], 16],
  [[7, 30, 31, 106, 110], 17],
  [[120, 126], 18],
  [[15, 25, 113, 114], 19],
  [[1], 20],
  [[0, 19, 20, 21, 108], 24],
]);
const [DECAL, SCREEN_TEXT] = [13, 29];

function skipEffect(reader: BitReader): void {
  const kind = reader.byte();
  if (kind === DECAL) {
    reader.skip(8);
    if (reader.bits(16)) reader.skip(2);
  } else if (kind === SCREEN_TEXT) {
    reader.skip(5);
    reader.skip(reader.byte() === 2 ? 16 : 14);
    reader.skipText();
  } else {
    // An effect of unknown size loses the rest of its packet.
    reader.skip(EFFECT_BYTES.get(kind) ?? Infinity);
  }
}

function skipSound(reader: BitReader): void {
  const flags = reader.bits(9);
  reader.skipBits((flags & 1 ? 8 : 0) + (flags & 2 ? 8 : 0) + 14 + (flags & 4 ? 16 : 8));
  for (let axes = reader.bits(3); axes > 0; axes &= axes - 1) {
    const parts = reader.bits(2);
    if (parts) reader.skipBits(1 + (parts & 1 ? 12 : 0) + (parts & 2 ? 3 : 0));
  }
  if (flags & 8) reader.skip(1);
}

function skipTexts(reader: BitReader): void {
  for (let left = reader.byte(); left > 0; left--) reader.skipText();
}

const BODIES = byKey<readonly Part[]>([
  [[1, 30, 42], []],
  [[24, 25], [1]],
  [[5, 16, 32, 35, 37, 38, 47], [2]],
  [[4, 7, 48, 55], [4]],
  [[10], [6]],
  [[45], [8]],
  [[18], [11]],
  [[29], [14]],
  [[2, 8, 9, 26, 31, 34, 49, 56, 57], ['text']],
  [[6], [skipSound]],
  [[12], [1, 'text']],
  [[36], [1, 'text']],
  [[13], [5, 'text', 16]],
  [[20], [18, (reader) => reader.skip(reader.byte() ? 5 : 0)]],
  [[23], [skipEffect]],
  [[33], ['text', skipTexts]],
  [[44], [97, 'text']],
  [[46], [2, 'text', 6, (reader) => reader.skip(reader.byte() & 4 ? 16 : 0)]],
  [[51], [(reader) => reader.skip(reader.byte())]],
  [[52], ['text', 1]],
  [[54], ['text', 1]],
  [[53], [1, (reader) => reader.skip(reader.bits(16))]],
  [[58], [4, 'text']],
]);

/** Steps over an engine message that says nothing about movement. Returns false if its size is not known. */
export function skipMessage(reader: BitReader, id: number): boolean {
  const parts = BODIES.get(id);
  if (!parts) return false;
  for (const part of parts) {
    if (part === 'text') reader.skipText();
    else if (typeof part === 'number') reader.skip(part);
    else part(reader);
  }
  return true;
}
