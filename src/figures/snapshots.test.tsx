import { readdirSync } from 'node:fs';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { themeVariables } from '../site/theme.ts';
import { FIGURES } from './catalogue.ts';
import { evaluate, pictureOf } from './evaluate.tsx';
import { settingsOf } from './state.ts';

const SHAPES = ['wide', 'narrow'];
/** No figure uses the colours that are kept for a writer's notes and ghost. */
const COLOURS = themeVariables('light').replace(/--(pen|ghost):[^;]*;/g, '');

/** One element a line and tenths of a pixel, so that a diff shows what moved. The file opens in a browser. */
function tidied(svg: string) {
  const ids = [...svg.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
  return ids
    .reduce((text, id, index) => text.replaceAll(`"${id}"`, `"id${index}"`).replaceAll(`#${id})`, `#id${index})`), svg)
    .replace('<svg', `<svg xmlns="http://www.w3.org/2000/svg" style="${COLOURS}"`)
    .replace(/ (d|points|transform|[cr]?[xy][12]?|r|width|height)="[^"]*"/g, (attribute) =>
      attribute.replace(/-?\d*\.\d{2,}/g, (number) => String(Number(Number(number).toFixed(1)))),
    )
    .replaceAll('><', '>\n<');
}

test.each(FIGURES)('$id looks as it did; `npm run accept` takes the new look', async (figure) => {
  const evaluation = evaluate(figure, settingsOf(figure.params));
  for (const shape of SHAPES) {
    const svg = `${tidied(render(pictureOf(evaluation, shape)))}\n`;
    await expect.soft(svg).toMatchFileSnapshot(`../../snapshots/${figure.id}.${shape}.svg`);
  }
});

test('no snapshot outlives its figure', () => {
  const ids = FIGURES.map(({ id }) => id);
  expect(readdirSync('snapshots').filter((file) => !ids.includes(file.split('.')[0]))).toEqual([]);
});
