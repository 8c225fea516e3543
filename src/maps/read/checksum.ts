import { LUMP_NAMES, Lump } from './lumps.ts';

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** The CRC-32 of every lump but the entities, without its usual last inversion. */
export function checksumOf(file: Uint8Array): number {
  let crc = -1;
  for (const name of LUMP_NAMES.slice(1)) {
    const { bytes } = new Lump(file, name);
    for (let at = 0; at < bytes.length; at++) {
      crc = (CRC_TABLE[(crc ^ (bytes[at] as number)) & 255] as number) ^ (crc >>> 8);
    }
  }
  return crc >>> 0;
}
