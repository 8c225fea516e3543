/** Reads one packet, lowest bit first. Past the end it gives zeros and sets `overrun`. */
export class BitReader {
  overrun = false;
  private readonly bytes: Uint8Array;
  /** Positions count bits from the packet's start. */
  private position = 0;
  private readonly end: number;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.end = 8 * bytes.length;
  }

  get done(): boolean {
    return this.overrun || this.position >= this.end;
  }

  /** An unsigned number of up to 32 bits. */
  bits(count: number): number {
    let at = this.position;
    this.skipBits(count);
    if (this.overrun) return 0;
    let value = 0;
    for (let read = 0; read < count; ) {
      const taken = Math.min(8 - (at & 7), count - read);
      value |= (((this.bytes[at >>> 3] as number) >> (at & 7)) & ((1 << taken) - 1)) << read;
      read += taken;
      at += taken;
    }
    return value >>> 0;
  }

  peek(count: number): number {
    const value = this.bits(count);
    this.position -= count;
    return value;
  }

  byte(): number {
    return this.bits(8);
  }

  /** Text that ends at a zero. */
  text(): string {
    let text = '';
    for (let code = this.byte(); code !== 0; code = this.byte()) text += String.fromCharCode(code);
    return text;
  }

  /** Steps over text without making a string of it, since it may be a name or chat. */
  skipText(): void {
    while (this.byte() !== 0);
  }

  skipBits(count: number): void {
    this.position += count;
    if (this.position > this.end) this.overrun = true;
  }

  skip(bytes: number): void {
    this.skipBits(8 * bytes);
  }

  /** Moves on to the start of a byte, as every message does at its end. */
  align(): void {
    this.skipBits(-this.position & 7);
  }
}
