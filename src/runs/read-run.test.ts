import { expect, it } from 'vitest';
import { cs16 } from '../movement/index.ts';
import { runOf } from '../movement/testing/runs.ts';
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

it.each([
  ['a comment', TEXT.replace('{', '{ // "by hand\n /* of two\n lines */')],
  ['trailing commas', TEXT.replace(/(\d|\]|\})\n/g, '$1,\n')],
  ['non-breaking spaces', TEXT.replaceAll('\t', '\u00a0\u00a0').replaceAll(': ', ':\u00a0')],
])('reads a file with %s like a clean one', (_, text) => {
  expect(text).not.toBe(TEXT);
  expect(readRun(Buffer.from(text)).run).toEqual(RUN);
});

it('leaves text alone that looks like a comment or holds odd spaces', () => {
  const about = 'See https://example.org/ "at\u00a0100 fps", /* twice */';
  expect(readRun(Buffer.from(JSON.stringify({ ...RUN, about }))).run.about).toBe(about);
});

it.each([
  ['{\n"game": "cs16"\n"world": []}', 'on line 3, a comma is missing.'],
  ['{\r\n"game": “cs16”}', 'on line 2, "“cs16”" cannot be read.'],
  ['{"world": [\n\n', 'on line 3, a closing ] is missing.'],
  ['{"game": \u001b[2J}', 'on line 1, "\\u001b" cannot be read.'],
  ['['.repeat(100_000), 'inside one another'],
])('names the line and the cause where a file stops being JSON (%#)', (text, message) => {
  expect(() => readRun(Buffer.from(text))).toThrow(message);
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
