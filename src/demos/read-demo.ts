import { kindOf } from '../runs/file-kind.ts';
import { type Demo, DemoError } from './demo.ts';
import { readReplay } from './gokz/read-replay.ts';
import { readDem } from './goldsrc/read-dem.ts';
import { refusal } from './refusal.ts';

const MAX_MEGABYTES = 512;

/** Throws unless a file of this size that begins like this is a demo, so that a wrong one need not be read. */
export function checkDemoFile(head: Uint8Array, size: number): void {
  if (size === 0) throw new DemoError('The file is empty.');
  const kind = kindOf(head);
  if (kind !== 'goldsrcDemo' && kind !== 'gokzReplay') throw refusal(kind);
  if (size > MAX_MEGABYTES * 2 ** 20) throw new DemoError(`The demo is over the limit of ${MAX_MEGABYTES} MB.`);
}

/** Reads a GoldSrc demo or a GOKZ replay, or throws a `DemoError` that says what the file is. */
export function readDemo(bytes: Uint8Array): Demo {
  checkDemoFile(bytes, bytes.length);
  return kindOf(bytes) === 'gokzReplay' ? readReplay(bytes) : readDem(bytes);
}
