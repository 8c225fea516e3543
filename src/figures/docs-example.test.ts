import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { render } from 'preact-render-to-string';
import { expect, onTestFinished, test } from 'vitest';
import { evaluate, pictureOf } from './evaluate.tsx';
import { settingsOf } from './state.ts';
import { resultsOf } from './testing.ts';

test('the figure printed in the manual computes and draws as the manual says', async () => {
  const [, code] = /```tsx\r?\n(.*?)```/s.exec(readFileSync('docs/figures.md', 'utf8'));
  // As deep as an article's folder, so that its imports hold, but hidden from the catalogue by the dot.
  const folder = mkdtempSync('src/figures/.example-');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(`${folder}/running-jump.tsx`, code);
  const { default: figure } = await import(resolve(folder, 'running-jump.tsx'));

  expect(resultsOf(figure, { speed: 200 }).distance).toBeCloseTo(134);
  expect(render(pictureOf(evaluate(figure, settingsOf(figure.params)), 'wide'))).toContain('168 u');
});
