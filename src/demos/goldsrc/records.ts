export const HEADER_BYTES = 544;
/** Every record begins with its type, its time and the number of the drawn frame. */
export const PREFIX_BYTES = 9;
/** A packet's body has this many bytes before the server's messages, and the last four give their length. */
export const PACKET_BYTES = 468;
/** The network never delivers a longer packet. */
const LONGEST_MESSAGES = 65_536;

/** Each type of record has a body of a fixed size. If more follows, its length is written at `lengthAt` in the body. */
const BODIES: readonly (readonly [size: number, lengthAt?: number])[] = [
  [PACKET_BYTES, PACKET_BYTES - 4],
  [PACKET_BYTES, PACKET_BYTES - 4],
  [0],
  [64],
  [32],
  [0],
  [84],
  [8],
  [24, 4],
  [4, 0],
];

export interface Packet {
  /** False while the map is loading. */
  playing: boolean;
  /** Where the record starts, and where its messages end. */
  start: number;
  end: number;
}

/**
 * Hands over each network packet in file order, and returns whether the records ended where they should.
 * The directory is only written when recording stops, so nothing here relies on it.
 */
export function walkPackets(view: DataView, visit: (packet: Packet) => void): boolean {
  const directory = view.getInt32(HEADER_BYTES - 4, true);
  const hasDirectory = directory >= HEADER_BYTES && directory <= view.byteLength;
  const limit = hasDirectory ? directory : view.byteLength;
  let start = HEADER_BYTES;
  while (start + PREFIX_BYTES <= limit) {
    const type = view.getUint8(start);
    const [size, lengthAt] = BODIES[type] ?? [Infinity];
    const body = start + PREFIX_BYTES;
    if (body + size > limit) break;
    const length = lengthAt === undefined ? 0 : view.getInt32(body + lengthAt, true);
    const end = body + size + length;
    if (length < 0 || end > limit || (type <= 1 && length > LONGEST_MESSAGES)) break;
    if (type <= 1) visit({ playing: type === 1, start, end });
    start = end;
  }
  return hasDirectory && start === directory;
}
