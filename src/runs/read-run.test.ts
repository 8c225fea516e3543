import { expect, it } from 'vitest';
import { cs16 } from '../movement/index.ts';
import { runOf } from '../movement/testing/scenes.ts';
import { MAX_RUN_BYTES, readRun } from './read-run.ts';

const RUN = { ...runOf(cs16, [{ msec: 10 }]), name: 'Saut à 100 fps' };
const TEXT = JSON.stringify(RUN, null, '\t');

it('reads a file with a byte-order mark, CRLF and other spacing like a clean one', () => {
  expect(readRun(Buffer.from(`\uFEFF \r\n${TEXT.replaceAll('\n', '\r\n')}\r\n`)).run).toEqual(RUN);
});

it('says so when a file is in another encoding', () => {
  expect(() => readRun(Buffer.from(`\uFEFF${TEXT}`, 'utf16le'))).toThrow('not UTF-8');
  expect(() => readRun(Buffer.from(TEXT, 'latin1'))).toThrow('not UTF-8');
});

it('says so when a file is empty', () => {
  expect(() => readRun(Buffer.from('\r\n'))).toThrow('The file is empty.');
});

it('says where a file stops being JSON', () => {
  expect(() => readRun(Buffer.from('{\n"game": "cs16",\n}'))).toThrow(/not valid JSON.*line 3/);
});

it('reads a file of 20 MB and refuses a larger one', () => {
  const padded = (size: number) => Buffer.alloc(size, ' ').fill(TEXT, 0, Buffer.byteLength(TEXT));
  expect(readRun(padded(MAX_RUN_BYTES)).frames).toBe(1);
  expect(() => readRun(padded(MAX_RUN_BYTES + 1))).toThrow('limit of 20 MB');
});

it('refuses a file of millions of brackets, unless they are text', () => {
  const brackets = '[{'.repeat(1_200_000);
  expect(() => readRun(Buffer.from(brackets))).toThrow('limit of 2,200,000 lists and objects');
  expect(readRun(Buffer.from(JSON.stringify({ ...RUN, about: `"${brackets}\\` }))).frames).toBe(1);
});
