import { MAX_FRAMES } from '../../movement/check/limits.ts';
import { grouped } from '../../movement/check/run-error.ts';
import { floatAt, textAt, viewOf } from '../bytes.ts';
import { DemoError } from '../demo.ts';

/** Reads a replay's values one after another. */
export class Cursor {
  readonly view: DataView;
  private readonly bytes: Uint8Array;
  private at = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.view = viewOf(bytes);
  }

  get left(): number {
    return this.bytes.length - this.at;
  }

  /** Steps over so many bytes, and returns where they begin. */
  take(size: number): number {
    if (size > this.left) throw new DemoError('This replay is cut off or damaged before its first tick.');
    this.at += size;
    return this.at - size;
  }

  byte(): number {
    return this.view.getUint8(this.take(1));
  }

  int(): number {
    return this.view.getInt32(this.take(4), true);
  }

  /** The number of ticks. One can be as small as four bytes, so the file's size is no bound on the memory needed. */
  tickCount(): number {
    const count = this.int();
    if (count > MAX_FRAMES) throw new DemoError(`The replay is over the limit of ${grouped(MAX_FRAMES)} ticks.`);
    return count;
  }

  float(): number {
    return floatAt(this.view, this.take(4));
  }

  text(): string {
    const size = this.byte();
    return textAt(this.bytes, this.take(size), size);
  }

  /** Steps over text without making a string of it, since it may be a name, an id or an address. */
  skipText(): void {
    this.take(this.byte());
  }
}
