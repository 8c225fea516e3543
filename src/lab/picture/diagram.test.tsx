import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { pictureOf } from '../../figures/evaluate.tsx';
import { settingsOf, valuesOf } from '../../figures/state.ts';
import { tapeOf } from '../replay/tape.ts';
import { TEMPLATES } from '../templates.ts';
import { diagramOf, overlayOf, stagingOf } from './diagram.tsx';
import { LOOK } from './look.ts';
import { titleOf } from './words.ts';

const empty = { ...TEMPLATES['Empty floor']().run, world: [], commands: [] };

test.each(LOOK.scene.options)('the $label view draws every template, and a run of nothing', ({ key: scene }) => {
  for (const run of [empty, ...Object.values(TEMPLATES).map((make) => make().run)]) {
    const look = valuesOf(LOOK, settingsOf(LOOK, { scene, overlay: 'washoi' }));
    const diagram = diagramOf(stagingOf(tapeOf(run), overlayOf(run, look), look), run);
    expect(render(pictureOf(diagram, 'narrow'))).not.toMatch(/NaN|Infinity|undefined/);
  }
});

test('a title becomes one short line that XML allows', () => {
  expect(titleOf({ name: ' a\u0000\n b\ud800 😀' })).toBe('a b 😀');
  expect(titleOf({ name: 'x'.repeat(1000) })).toHaveLength(90);
});
