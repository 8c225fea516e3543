import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import type { Demo } from '../demos/demo.ts';
import { checkDemoFile, readDemo } from '../demos/read-demo.ts';
import { checkMapSize, type GameMap, readMap } from '../maps/index.ts';
import { HEAD_BYTES } from '../runs/file-kind.ts';
import { reasonOf } from './command.ts';

/** `check` sees the first bytes and the size, so that a wrong or huge file is refused before it is read. */
function readChecked<T>(
  path: string,
  check: (head: Uint8Array, size: number) => void,
  read: (bytes: Uint8Array) => T,
): T {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const stats = fstatSync(file);
    if (!stats.isFile()) throw new Error('This is not a file.');
    const head = Buffer.alloc(Math.min(HEAD_BYTES, stats.size));
    readSync(file, head, 0, head.length, 0);
    check(head, stats.size);
    return read(readFileSync(file));
  } catch (error) {
    throw new Error(`${path}: ${reasonOf(error)}`, { cause: error });
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

export function demoAt(path: string): Demo {
  return readChecked(path, checkDemoFile, readDemo);
}

export function mapAt(path: string): GameMap {
  return readChecked(path, (_, size) => checkMapSize(size), readMap);
}
