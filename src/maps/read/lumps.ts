import type { Triple } from '../../movement/run.ts';
import { damaged } from '../map.ts';

/** The size of one record of each lump, in the order of the file's header. */
const RECORD_SIZES = {
  entities: 1,
  planes: 20,
  textures: 1,
  vertices: 12,
  visibility: 1,
  nodes: 24,
  'texture axes': 40,
  faces: 20,
  light: 1,
  'clip nodes': 8,
  leaves: 28,
  'leaf faces': 2,
  edges: 4,
  'face edges': 4,
  models: 64,
};

export type LumpName = keyof typeof RECORD_SIZES;

export const LUMP_NAMES = Object.keys(RECORD_SIZES) as LumpName[];
export const HEADER_BYTES = 4 + 8 * LUMP_NAMES.length;

/** One table of a map file. Its readers take a record's number and a field's offset, and check both. */
export class Lump {
  readonly bytes: Uint8Array;
  readonly count: number;
  private readonly name: LumpName;
  private readonly size: number;
  private readonly view: DataView;

  constructor(file: Uint8Array, name: LumpName) {
    const entry = new DataView(file.buffer, file.byteOffset + 4 + 8 * LUMP_NAMES.indexOf(name), 8);
    const [start, length] = [entry.getUint32(0, true), entry.getUint32(4, true)];
    if (start + length > file.length) throw damaged(`the file ends before its ${name} do. It may have been cut off`);
    this.name = name;
    this.size = RECORD_SIZES[name];
    this.count = length / this.size;
    if (!Number.isInteger(this.count)) throw damaged(`its table of ${name} ends inside a record`);
    this.bytes = file.subarray(start, start + length);
    this.view = new DataView(file.buffer, file.byteOffset + start, length);
  }

  /** Returns the number of a record, after making sure that there is one. */
  existing(record: number): number {
    this.place(record, 0, this.size);
    return record;
  }

  int16(record: number, offset: number): number {
    return this.view.getInt16(this.place(record, offset, 2), true);
  }

  uint16(record: number, offset: number): number {
    return this.view.getUint16(this.place(record, offset, 2), true);
  }

  int32(record: number, offset: number): number {
    return this.view.getInt32(this.place(record, offset, 4), true);
  }

  float(record: number, offset: number): number {
    const value = this.view.getFloat32(this.place(record, offset, 4), true);
    if (!Number.isFinite(value)) throw damaged(`its table of ${this.name} holds a value that is not a number`);
    return value;
  }

  triple(record: number, offset: number): Triple {
    return [this.float(record, offset), this.float(record, offset + 4), this.float(record, offset + 8)];
  }

  private place(record: number, offset: number, length: number): number {
    const at = record * this.size + offset;
    if (record < 0 || at + length > this.bytes.length) throw damaged(`it points outside its table of ${this.name}`);
    return at;
  }
}
