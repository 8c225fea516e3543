import { expect, test } from 'vitest';
import { textWidth } from '../../drawing/text.ts';
import { findFigure } from '../../figures/catalogue.ts';
import { thumbnailSvg } from '../../site/build/thumbnail.tsx';
import { evaluateAt } from '../../site/evaluations.ts';
import { posterSvg } from './poster.tsx';

const LOOK = { theme: 'light', outlines: { plain: {}, bold: {}, number: {} } };

function poster(id, address = undefined) {
  return posterSvg(evaluateAt(findFigure(id)), { ...LOOK, address });
}

function linesOf(svg) {
  return [...svg.matchAll(/>([^<]*)<\/text>/g)].map(([, text]) => text.replaceAll('&amp;', '&'));
}

test.each([
  ['many settings', 'gravity=600.5&'.repeat(20)],
  ['one long value', `input=${'w3'.repeat(200)}&`],
])('an address with %s is printed whole, inside the picture', (_, query) => {
  const address = `https://guides.example/figures/ducktap/?${query}frame=3`;
  const lines = linesOf(poster('ducktap', address));
  expect(lines.join('')).toContain(address);
  expect(Math.max(...lines.map((line) => textWidth(line, 'plain')))).toBeLessThan(740);
});

test('without an address, the credit stands alone', () => {
  expect(linesOf(poster('ducktap')).at(-1)).toBe('Wishdir, CC BY 4.0');
});

test.each(['best-turn', 'mouse-speed'])('%s keeps a mark where its handle was', (id) => {
  expect(poster(id)).toContain('class="mark"');
  expect(thumbnailSvg(findFigure(id))).toContain('class="mark"');
});
