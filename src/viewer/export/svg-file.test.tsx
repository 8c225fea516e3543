import sharp from 'sharp';
import { expect, test } from 'vitest';
import { svgFile } from './svg-file.tsx';
import { Text } from './text.tsx';

test('an empty path and text full of markup still make a file that opens', async () => {
  const text = '<b> d & "var(--ink)"';
  const drawing = [<path fill="var(--gain)" d="" />, <Text text={text} x={0} y={9} tone="ink" />];
  const look = { theme: 'dark', outlines: { plain: {} } };
  const svg = svgFile(drawing, { width: 40, height: 10, background: 'card', title: text }, look);
  expect(svg).toContain('fill="#45d0a0"');
  expect(svg).toContain('>&lt;b> d &amp; &quot;var(--ink)&quot;</text>');
  expect(await sharp(Buffer.from(svg)).metadata()).toMatchObject({ width: 40, height: 10 });
});
