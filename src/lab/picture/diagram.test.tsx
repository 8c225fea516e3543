import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { pictureOf } from '../../figures/evaluate.tsx';
import { settingsOf, valuesOf } from '../../figures/state.ts';
import { replayWhole } from '../replay/replayer.ts';
import { TEMPLATES } from '../templates.ts';
import { comparedRun, diagramOf, stagingOf } from './diagram.tsx';
import { LOOK } from './look.ts';
import { titleOf } from './words.ts';

const empty = { ...TEMPLATES['Empty floor']().run, world: [], commands: [] };

function drawn(run, tweaks) {
  const look = valuesOf(LOOK, settingsOf(LOOK, tweaks));
  const other = comparedRun(run, look);
  return render(
    pictureOf(
      diagramOf(stagingOf(replayWhole(run), other && replayWhole(other.run), look, other?.lost), run),
      'narrow',
    ),
  );
}

test.each(LOOK.scene.options)('the $label view draws every template, and a run of nothing', ({ key: scene }) => {
  for (const run of [empty, ...Object.values(TEMPLATES).map((make) => make().run)]) {
    expect(drawn(run, { scene, overlay: 'washoi' })).not.toMatch(/NaN|Infinity|undefined/);
  }
});

test('a title becomes one short line that XML allows', () => {
  expect(titleOf({ name: ' a\u0000\n b\ud800 😀' })).toBe('a b 😀');
  expect(titleOf({ name: 'x'.repeat(1000) })).toHaveLength(90);
});

const { run } = TEMPLATES['Duckjump onto a box']();

test('a comparison says in the picture what it leaves out', () => {
  const wet = { ...run, world: [run.world[0], { ...run.world[1], kind: 'water' }] };
  expect(drawn(wet, { overlay: 'source' })).toContain('Source runs without water brushes');
  expect(drawn(wet, { overlay: 'cs16' })).not.toContain('without');
});

test('a brush of more planes than can be drawn in time is left out, and the view says so', () => {
  const cut = Array.from({ length: 5000 }, (_, side) => [Math.cos(side), Math.sin(side), 0, 300]);
  const world = [run.world[0], { ...run.world[1], cut }];
  expect(drawn({ ...run, world }, { scene: '3d' })).toContain('1 of 2 brushes drawn');
});
