import { expect, test } from 'vitest';
import { shortcutOf } from './shortcut.ts';

test.each([
  ['US', { key: 'z', code: 'KeyZ' }, 'undo'],
  ['Russian', { key: 'я', code: 'KeyZ' }, 'undo'],
  ['Russian, with Shift', { key: 'Я', code: 'KeyZ', shiftKey: true }, 'redo'],
  ['German', { key: 'z', code: 'KeyY' }, 'undo'],
  ['French', { key: 'w', code: 'KeyZ' }, undefined],
  ['Dvorak', { key: ';', code: 'KeyZ' }, undefined],
  ['Polish, with AltGr', { key: 'ż', code: 'KeyZ', altKey: true }, undefined],
])('Ctrl and a key on the layout %s', (_, press, shortcut) => {
  expect(shortcutOf({ ctrlKey: true, ...press })).toBe(shortcut);
});
