import { posix, win32 } from 'node:path';
import { expect, test } from 'vitest';
import { isWithin } from './within.mjs';

test.each([
  ['C:\\cache\\clone', 'D:\\my-game', false, win32],
  ['C:\\cache\\clone', 'C:\\my-game', false, win32],
  ['C:\\wishdir', 'c:\\wishdir\\docs', true, win32],
  ['/home/.npm/clone', '/home', false, posix],
  ['/wishdir', '/wishdir', true, posix],
])('%s holds %s: %s', (folder, place, expected, system) => {
  expect(isWithin(folder, place, system)).toBe(expected);
});
